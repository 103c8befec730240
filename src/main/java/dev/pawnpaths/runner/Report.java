package dev.pawnpaths.runner;

import dev.pawnpaths.api.CheckReply;
import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.check.Verdict;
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
 */
public record Report(Verdict verdict, @Nullable Integer line, String lineText) {
  private static final int MAX_LINE_TEXT = 160;

  /** For a program that could not be run. */
  public static Report of(CannotRun failure) {
    return new Report(
        new Verdict(0, null, null, List.of(), List.of(failure.why()), null), null, "");
  }

  /** The verdict, the line and each mistake, on lines of their own. */
  public List<String> words(Language language) {
    List<String> words = new ArrayList<>(verdict.message(language).lines().toList());
    if (line != null) {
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
      new CheckReply(verdict, language).writeMembers(out);
      if (line != null) {
        out.writeObjectFieldStart("line");
        out.writeNumberField("number", line);
        out.writeStringField("text", Quote.cut(lineText, MAX_LINE_TEXT));
        out.writeEndObject();
      }
    };
  }
}
