package dev.pawnpaths.homework;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A learner's source, as they saved it.
 *
 * @param name its file's
 * @param helpers the headers or the other classes that it may need, by their files' names
 */
public record Source(String name, Toolchain toolchain, String text, Map<String, String> helpers) {
  /** No source has this noncharacter. */
  private static final String BETWEEN = "\n\uFFFF\n";

  /** Null unless our interpreter can take it. It reads no header of the learner's own. */
  public @Nullable Submission submission(Judge judge) {
    boolean needsHelper =
        Homework.INCLUDE
            .matcher(text)
            .results()
            .anyMatch(found -> helpers.containsKey(found.group(2)));
    return toolchain.isInterpreted() && !needsHelper
        ? new Submission(text, judge, toolchain == Toolchain.C)
        : null;
  }

  /** Its text and its helpers' as one, so that all can be rewritten alike. */
  public String joined() {
    List<String> texts = new ArrayList<>(List.of(text));
    texts.addAll(helpers.values());
    return String.join(BETWEEN, texts);
  }

  public Source withJoined(String joined) {
    List<String> texts = new ArrayList<>(List.of(joined.split(BETWEEN, helpers.size() + 1)));
    String own = texts.remove(0);
    Map<String, String> others = new LinkedHashMap<>();
    helpers.keySet().forEach(file -> others.put(file, texts.remove(0)));
    return new Source(name, toolchain, own, others);
  }
}
