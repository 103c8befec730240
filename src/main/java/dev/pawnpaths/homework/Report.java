package dev.pawnpaths.homework;

import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the command line has found out about one program.
 *
 * @param file the source that was checked, or "" if there was none
 * @param text that source
 */
public record Report(Verdict verdict, String file, String text) {
  public static Report of(Verdict verdict) {
    return new Report(verdict, "", "");
  }

  /** One word for the verdict, which ends the key of its message. */
  public String standing() {
    return verdict.isDeclined()
        ? "declined"
        : verdict.isPassing()
            ? "pass"
            : verdict.kind() == Verdict.Kind.DOES_NOT_COMPILE
                ? "notCompiled"
                : verdict.runs() == 0 ? "notRun" : "fail";
  }

  public Optional<String> score(Language language) {
    return Optional.ofNullable(verdict.grade().score())
        .map(score -> language.text("cli.score", score));
  }

  /** The verdict, the lines and each mistake, on lines of their own. */
  public List<String> words(Language language) {
    List<String> words = new ArrayList<>(verdict.message(language).lines().toList());
    for (Verdict.Line each : verdict.inSource().lines()) {
      String text = each.excerpt();
      // With no run that failed, the verdict has already named its line.
      words.add(
          verdict.failure() == null
              ? "    " + text
              : language.text("input.line", each.number(), text));
      if (each.input() != null && verdict.failing() != null) {
        words.add("    " + language.text("cli.withInput", each.input(), each.message()));
      }
    }
    verdict
        .findings()
        .forEach(
            (mistake, input) ->
                words.add(
                    "- "
                        + language.text("cli.withInput", input, mistake.advice(language))
                        + " ["
                        + mistake.code()
                        + "]"));
    if (verdict.kind() == Verdict.Kind.DOES_NOT_COMPILE) {
      words.add(
          "- "
              + Mistake.DOES_NOT_COMPILE.advice(language)
              + " ["
              + Mistake.DOES_NOT_COMPILE.code()
              + "]");
    }
    if (verdict.inSource().fixed() != null) {
      words.add(language.text("cli.fixed"));
    }
    return words;
  }
}
