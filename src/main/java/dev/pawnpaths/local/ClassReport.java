package dev.pawnpaths.local;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.api.CheckReply;
import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.homework.Report;
import dev.pawnpaths.runner.Checker;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.TypedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A whole class's verdicts, as text, JSON or CSV. Only Teach knows who is {@code absent}. */
record ClassReport(List<Row> rows, List<String> absent, Judge judge, Language language)
    implements JsonObject {
  /** {@code sources} is how many the learner has handed in. */
  record Row(String name, int sources, Report report) {
    static Row of(Homework homework, Checker checker) {
      return new Row(homework.name(), homework.sourceCount(), checker.check(homework));
    }

    String word(Language language) {
      return language.text("cli." + report.standing());
    }

    String wordWithScore(Language language) {
      return report
          .score(language)
          .map(score -> word(language) + " · " + score)
          .orElse(word(language));
    }

    /** Which file was checked. */
    String taken(Language language) {
      return sources > 1 ? language.text("cli.taken", report.file(), sources) : report.file();
    }

    List<String> words(Language language) {
      List<String> words = new ArrayList<>();
      words.add(
          name
              + (report.file().isEmpty() ? "" : " (" + taken(language) + ")")
              + ": "
              + wordWithScore(language));
      if (!report.verdict().isPassing() || !report.verdict().notes().isEmpty()) {
        report.words(language).forEach(line -> words.add("    " + line));
      }
      return words;
    }
  }

  boolean hasDeclined() {
    return rows.stream().anyMatch(row -> row.report().verdict().isDeclined());
  }

  boolean allPass() {
    return rows.stream().allMatch(row -> row.report().verdict().isPassing());
  }

  /** How many learners made each mistake, commonest first. */
  List<Map.Entry<Mistake, Long>> commonest() {
    return rows.stream()
        .flatMap(row -> row.report().verdict().mistakes().stream())
        .collect(Collectors.groupingBy(mistake -> mistake, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<Mistake, Long>comparingByValue().reversed())
        .toList();
  }

  String summary() {
    long passed = rows.stream().filter(row -> row.report().verdict().isPassing()).count();
    long declined = rows.stream().filter(row -> row.report().verdict().isDeclined()).count();
    String summary = language.text("cli.summary", passed, rows.size());
    return declined == 0
        ? summary
        : language.sentences(List.of(summary, language.text("cli.summaryDeclined", declined)));
  }

  /** What follows the rows in a terminal. */
  List<String> ending() {
    List<String> words = new ArrayList<>(List.of("", summary()));
    if (!commonest().isEmpty()) {
      words.add(language.text("cli.commonest"));
      commonest()
          .forEach(
              each ->
                  words.add(
                      "    "
                          + each.getValue()
                          + "  "
                          + each.getKey().title(language)
                          + " ["
                          + each.getKey().code()
                          + "]"));
    }
    return words;
  }

  @Override
  public void writeMembers(JsonGenerator out) throws IOException {
    out.writeStringField("judge", judge.toString());
    out.writeArrayFieldStart("learners");
    for (Row row : rows) {
      out.writeStartObject();
      out.writeStringField("name", row.name());
      out.writeStringField("file", row.report().file());
      new CheckReply(row.report().verdict(), language).writeMembers(out);
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeObjectFieldStart("commonest");
    for (Map.Entry<Mistake, Long> each : commonest()) {
      out.writeNumberField(each.getKey().code(), each.getValue());
    }
    out.writeEndObject();
  }

  /** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
  String csv() {
    StringBuilder csv = new StringBuilder("\uFEFF" + language.text("cli.csv") + "\r\n");
    for (Row row : rows) {
      Verdict verdict = row.report().verdict();
      csv.append(
          Stream.of(
                  row.name(),
                  row.report().file(),
                  row.word(language),
                  verdict.failing() == null ? "" : verdict.failing().input().toString(),
                  verdict.mistakes().stream().map(Mistake::code).collect(Collectors.joining(" ")),
                  String.join(" ", row.report().words(language)))
              .map(ClassReport::cell)
              .collect(
                  Collectors.joining(
                      ",", "", "," + Objects.toString(verdict.grade().score(), "") + "\r\n")));
    }
    absent.forEach(
        name ->
            csv.append(cell(name) + ",," + cell(language.text("homework.nothing")) + ",,,,\r\n"));
    return csv.toString();
  }

  /**
   * A spreadsheet runs a cell that starts like a formula, even in quotes. An apostrophe stops that.
   */
  private static String cell(String text) {
    boolean formula = TypedText.plain(text).matches("(?s)[=+@-].*");
    return '"' + (formula ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
