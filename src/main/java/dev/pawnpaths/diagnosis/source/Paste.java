package dev.pawnpaths.diagnosis.source;

import cn.hutool.core.util.EscapeUtil;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A program without what a blog or a chat has added to it.
 *
 * @param removed what was taken out, in words
 */
public record Paste(String source, List<Message> removed) {
  private static final Pattern ENTITY = Pattern.compile("&(?:lt|gt|amp|quot|nbsp|#\\w{1,6});");
  private static final Pattern DIRECTIVE =
      Pattern.compile("# *+(?:include|define|pragma|if|else|endif|undef)");
  private static final Pattern NUMBERED =
      Pattern.compile("\\s*+[(\\[]?+(\\d{1,4}+)[.:|、)\\]]?+\\s*+(?:\\|\\s*+)?+(#.*+)?+");

  private static final Pattern LEADING =
      Pattern.compile("\\s*+[(\\[]?+0*+(\\d{1,4}+)(?:[.:、)\\]]| *+\\|)?+[ \\t]?+");

  /** A mark of a quotation, a list or a diff, before a directive. */
  private static final Pattern MARKED = Pattern.compile("(?m)^([>*+|-]) *+# *+include");

  private static final int MIN_NUMBERED_LINES = 3;

  public static Paste clean(String text) {
    Paste paste =
        new Paste(text, List.of())
            .without(
                "paste.entities", each -> withoutEntities(each.replaceAll("<br ?/?>\\R?", "\n")))
            .without(
                "paste.entities",
                each -> each.contains("\\[") ? each.replaceAll("\\\\([#*_<>\\[\\]])", "$1") : each)
            .without(
                "paste.spaces",
                each ->
                    each.replaceAll("[\\p{Zs}&&[^ ]]", " ")
                        .replaceAll("[\\p{Zl}\\p{Zp}]", "\n")
                        .replaceAll("(?!^)\\p{Cf}|^[\\p{Cf}&&[^\\uFEFF]]", ""))
            .without("paste.quotes", Paste::withoutMarks)
            .without("paste.numbers", Paste::withoutLineNumbers);
    List<String> programs = Programs.in(paste.source);
    return programs.isEmpty()
        ? paste
        : paste
            .without(
                programs.size() > 1 ? "paste.others" : "paste.words",
                all -> programs.get(programs.size() - 1))
            .without("paste.numbers", Paste::withoutLineNumbers);
  }

  private Paste without(String key, UnaryOperator<String> cleaning) {
    String clean = cleaning.apply(source);
    List<Message> all = new ArrayList<>(removed);
    all.remove(Message.of(key));
    all.add(Message.of(key));
    return clean.equals(source) ? this : new Paste(clean, all);
  }

  /** A page that was copied from another may have been escaped twice. */
  private static String withoutEntities(String text) {
    String clean = text;
    for (int times = 0; times < 2 && ENTITY.matcher(clean).find(); times++) {
      clean =
          ENTITY
              .matcher(clean)
              .replaceAll(
                  entity -> Matcher.quoteReplacement(EscapeUtil.unescapeHtml4(entity.group())));
    }
    return clean;
  }

  private static String withoutMarks(String text) {
    Matcher marked = MARKED.matcher(text);
    return marked.find()
        ? text.replaceAll("(?m)^" + Pattern.quote(marked.group(1)) + " ?", "")
        : text;
  }

  /**
   * The first directive has a number before it or above it, and the other lines count on from that.
   */
  private static String withoutLineNumbers(String text) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int first = 0;
    while (first < lines.size() && !DIRECTIVE.matcher(lines.get(first)).find()) {
      first++;
    }
    boolean standAlone =
        first > 0 && first < lines.size() && lines.get(first).strip().startsWith("#");
    Matcher numbered =
        first == lines.size() ? null : NUMBERED.matcher(lines.get(standAlone ? --first : first));
    if (numbered == null || !numbered.matches()) {
      return text;
    }
    int start = Integer.parseInt(numbered.group(1));
    int count = strip(lines, first, start, 1, standAlone);
    strip(lines, first - 1, start - 1, -1, standAlone);
    return count < MIN_NUMBERED_LINES
        ? text
        : lines.stream().filter(Objects::nonNull).collect(Collectors.joining("\n", "", "\n"));
  }

  /** Takes the numbers off the lines, upwards or downwards, and returns how many there were. */
  private static int strip(List<String> lines, int from, int start, int way, boolean standAlone) {
    int number = start;
    for (int i = from; i >= 0 && i < lines.size() && number > 0; i += way) {
      String digits = Integer.toString(number);
      Matcher prefix = LEADING.matcher(lines.get(i));
      if (prefix.lookingAt()
          && prefix.group(1).equals(digits)
          && !(standAlone && prefix.end() < lines.get(i).length())) {
        lines.set(i, standAlone ? null : lines.get(i).substring(prefix.end()));
        number += way;
      }
    }
    return number - start;
  }
}
