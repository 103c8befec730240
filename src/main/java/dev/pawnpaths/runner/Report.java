package dev.pawnpaths.runner;

import dev.pawnpaths.api.CheckReply;
import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.api.SourceReply;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.inspect.Inspection;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command line has found out about one program.
 *
 * @param line where in its source it crashed or went outside an array, if that is known
 * @param lineText what stands on that line
 * @param inspection null if the program was run natively
 */
public record Report(
    Verdict verdict, @Nullable Integer line, String lineText, @Nullable Inspection inspection) {
  private static final int MAX_LINE_TEXT = 160;

  Report(Verdict verdict, @Nullable Integer line, String lineText) {
    this(verdict, line, lineText, null);
  }

  /** With {@code compiles}, a compiler has accepted the source. */
  static Report of(Inspection given, boolean compiles) {
    Inspection inspection = compiles ? given.compiled() : given;
    Inspection.Line fault = inspection.fault();
    return new Report(
        inspection.verdict(),
        fault == null ? null : fault.number(),
        fault == null ? "" : fault.text().strip(),
        inspection);
  }

  public boolean isDeclined() {
    return inspection != null && inspection.isDeclined();
  }

  /** For a program that could not be run. */
  public static Report of(CannotRun failure) {
    return new Report(
        new Verdict(0, null, null, List.of(), List.of(failure.why()), null), null, "");
  }

  /** The verdict, the line and each mistake, on lines of their own. */
  public List<String> words(Language language) {
    List<String> words = new ArrayList<>(verdict.message(language).lines().toList());
    if (inspection != null) {
      for (Inspection.Line each : inspection.lines()) {
        words.add(
            language.text(
                "input.line", each.number(), Quote.cut(each.text().strip(), MAX_LINE_TEXT)));
        if (each.input() != null && !inspection.isDeclined()) {
          words.add("    " + language.text("cli.withInput", each.input(), each.message()));
        }
      }
    } else if (line != null) {
      words.add(language.text("input.line", line, Quote.cut(lineText, MAX_LINE_TEXT)));
    }
    verdict
        .mistakes()
        .forEach(
            mistake -> words.add("- " + mistake.advice(language) + " [" + mistake.code() + "]"));
    return words;
  }

  public JsonObject json(Language language) {
    return out -> {
      (inspection == null
              ? new CheckReply(verdict, language)
              : new SourceReply(inspection, language))
          .writeMembers(out);
      if (line != null) {
        out.writeObjectFieldStart("line");
        out.writeNumberField("number", line);
        out.writeStringField("text", Quote.cut(lineText, MAX_LINE_TEXT));
        out.writeEndObject();
      }
    };
  }
}
