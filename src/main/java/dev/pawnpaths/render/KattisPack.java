package dev.pawnpaths.render;

import dev.pawnpaths.count.Method;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.probe.TestData;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A problem in Kattis's format, with its files at the zip's root, as DOMjudge wants them. */
public final class KattisPack {
  private KattisPack() {}

  public static byte[] zip(List<TestData.Test> tests, Language language) {
    Map<String, String> files = new LinkedHashMap<>();
    files.put(
        "problem.yaml",
        "name: " + Language.ENGLISH.text("bank.title") + "\nlimits:\n  memory: 512\n");
    files.put("domjudge-problem.ini", "timelimit = 1\n");
    // Kattis's LaTeX has no Chinese font. DOMjudge shows the text file.
    files.put(
        "problem_statement/problem.en.tex",
        statement("\\problemname{%s}", "\\section*{%s}", Language.ENGLISH));
    files.put(
        "problem.txt",
        statement("%s", "%s", language) + "\n" + Input.SAMPLE + "\n" + Input.SAMPLE.paths() + "\n");
    files.put("input_validators/validator.cpp", Resources.read("programs/validator.cpp"));
    addTest("data/sample/1", Input.SAMPLE, files);
    for (int i = 0; i < tests.size(); i++) {
      String name = "data/secret/" + (i < 9 ? "0" : "") + (i + 1);
      addTest(name, tests.get(i).input(), files);
      files.put(name + ".desc", language.text(tests.get(i).catchesKey()) + "\n");
    }
    for (Method method : ModelProgram.METHODS) {
      for (ModelProgram.Code code : ModelProgram.Code.values()) {
        String verdict = method == Method.SEARCH ? "time_limit_exceeded/" : "accepted/";
        String path = "submissions/" + verdict + code.path(method);
        // DOMjudge finds a submission in a folder only by the folder's own entry.
        files.putIfAbsent(path.substring(0, path.lastIndexOf('/') + 1), "");
        files.put(path, ModelProgram.of(code, method, language).source());
      }
    }
    String right = ModelProgram.of(ModelProgram.Code.CPP, Method.TABLE, language).source();
    files.put("submissions/wrong_answer/int32.cpp", right.replace("long long", "unsigned"));
    files.put(
        "submissions/wrong_answer/edge_restarts.cpp",
        right.replace("i == 0 && j == 0", "i == 0 || j == 0"));
    return Zip.of(files);
  }

  private static void addTest(String name, Input input, Map<String, String> files) {
    files.put(name + ".in", input + "\n");
    files.put(name + ".ans", input.paths() + "\n");
  }

  private static String statement(String title, String heading, Language language) {
    return String.join(
        "\n\n",
        title.formatted(language.text("bank.title")),
        language.text("judge.story"),
        heading.formatted(language.text("judge.inputTitle")),
        language.text("judge.input"),
        heading.formatted(language.text("judge.outputTitle")),
        language.text("judge.output") + "\n");
  }
}
