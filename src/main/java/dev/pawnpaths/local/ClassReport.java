package dev.pawnpaths.local;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.board.TypedText;
import dev.pawnpaths.check.Verdict;
import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.quiz.Mistake;
import dev.pawnpaths.runner.Homework;
import dev.pawnpaths.runner.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A whole class's verdicts, as text, JSON or CSV. */
record ClassReport(List<Row> rows, Language language) implements JsonObject {
  record Row(Homework homework, Report report) {}

  boolean allPass() {
    return rows.stream().allMatch(row -> row.report().verdict().isPassing());
  }

  /** How many learners made each mistake, commonest first. */
  private List<Map.Entry<Mistake, Long>> commonest() {
    return rows.stream()
        .flatMap(row -> row.report().verdict().mistakes().stream())
        .collect(Collectors.groupingBy(mistake -> mistake, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<Mistake, Long>comparingByValue().reversed())
        .toList();
  }

  private String word(Verdict verdict) {
    return language.text(
        verdict.isPassing() ? "cli.pass" : verdict.runs() == 0 ? "cli.notRun" : "cli.fail");
  }

  List<String> words() {
    List<String> words = new ArrayList<>();
    for (Row row : rows) {
      String file = row.homework().fileName();
      words.add(
          row.homework().name()
              + (file.isEmpty() ? "" : " (" + file + ")")
              + ": "
              + word(row.report().verdict()));
      if (!row.report().verdict().isPassing()) {
        row.report().words(language).forEach(line -> words.add("    " + line));
      }
    }
    words.add("");
    words.add(
        language.text(
            "cli.summary",
            rows.stream().filter(row -> row.report().verdict().isPassing()).count(),
            rows.size()));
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
    out.writeArrayFieldStart("learners");
    for (Row row : rows) {
      out.writeStartObject();
      out.writeStringField("name", row.homework().name());
      out.writeStringField("file", row.homework().fileName());
      row.report().json(language).writeMembers(out);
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
                  row.homework().name(),
                  row.homework().fileName(),
                  word(verdict),
                  verdict.failing() == null ? "" : verdict.failing().input().toString(),
                  verdict.mistakes().stream().map(Mistake::code).collect(Collectors.joining(" ")),
                  String.join(" ", row.report().words(language)))
              .map(ClassReport::cell)
              .collect(Collectors.joining(",", "", "\r\n")));
    }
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
