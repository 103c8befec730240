package dev.pawnpaths.render;

import dev.pawnpaths.count.Method;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.probe.TestData;
import dev.pawnpaths.text.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A problem for Hydro, which HUSTOJ imports too. Hydro silently imports nothing from a flat zip.
 */
public final class HydroPack {
  private static final String FOLDER = "pawn/";

  private HydroPack() {}

  public static byte[] zip(List<TestData.Test> tests, Language language) {
    Map<String, String> files = new LinkedHashMap<>();
    // HUSTOJ fails without a tag, takes no test that comes before this file, and reads only
    // problem.md.
    files.put(FOLDER + "problem.yaml", "title: " + language.text("bank.title") + "\ntag: []\n");
    files.put(FOLDER + "problem.md", statement(language));
    files.putAll(PlainPack.files(tests, FOLDER + "testdata/"));
    // HUSTOJ warns of any of these keys that is missing. With no file name, input is standard.
    files.put(
        FOLDER + "testdata/config.yaml", "type: default\nfilename: null\ntime: 1s\nmemory: 128m\n");
    files.put(
        FOLDER + (language.toString().startsWith("zh") ? "problem_zh.md" : "problem_en.md"),
        statement(language));
    // The teacher's files stand outside the folders that Hydro imports, so no learner sees them.
    StringBuilder notes = new StringBuilder();
    for (int i = 0; i < tests.size(); i++) {
      notes.append(i + 1).append(". ").append(tests.get(i).input()).append(": ");
      notes.append(language.text(tests.get(i).catchesKey())).append('\n');
    }
    files.put(FOLDER + "teacher/tests.txt", notes.toString());
    for (Method method : ModelProgram.METHODS) {
      for (ModelProgram.Code code : ModelProgram.Code.values()) {
        files.put(
            FOLDER + "teacher/" + code.path(method),
            ModelProgram.of(code, method, language).source());
      }
    }
    return Zip.of(files);
  }

  private static String statement(Language language) {
    return String.join(
        "\n\n",
        language.text("judge.story"),
        "## " + language.text("judge.inputTitle"),
        language.text("judge.input"),
        "## " + language.text("judge.outputTitle"),
        language.text("judge.output"),
        "```input1\n" + Input.SAMPLE + "\n```",
        "```output1\n" + Input.SAMPLE.paths() + "\n```\n");
  }
}
