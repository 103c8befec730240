package dev.pawnpaths.local;

import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.Tables;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.diagnosis.Working;
import dev.pawnpaths.homework.Report;
import dev.pawnpaths.render.Xml;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Quote;
import dev.pawnpaths.text.Resources;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A class's verdicts as one page that needs no server: the commonest mistakes, and a feedback sheet
 * to print for each learner.
 */
final class ClassPage {
  /** How many lines are shown on each side of a marked one. */
  private static final int CONTEXT = 1;

  private static final int MAX_LINE = 200;

  /**
   * So many points of a table fit a sheet. They end at the first wrong one, or else at the answer.
   */
  private static final int MAX_ROWS = 8;

  private static final int MAX_COLUMNS = 6;

  private final StringBuilder html = new StringBuilder();
  private final Language language;

  private ClassPage(Language language) {
    this.language = language;
  }

  static String html(ClassReport report) {
    ClassPage page = new ClassPage(report.language());
    page.add(
        """
        <!doctype html>
        <html lang="%s"><meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <meta name="viewport" content="width=device-width">
        <title>%s</title>
        """,
        report.language(), page.language.text("report.title"));
    page.html
        .append("<style>")
        .append(Resources.read("local/class.css"))
        .append("</style>\n<main>\n");
    page.overview(report);
    for (int i = 0; i < report.rows().size(); i++) {
      page.feedbackSheet(report.rows().get(i), i);
    }
    return page.html.append("</main></html>\n").toString();
  }

  private void add(String template, Object... values) {
    html.append(Xml.fill(template, values));
  }

  private void overview(ClassReport report) {
    add("<header><h1>%s</h1><p>%s</p>\n", language.text("report.title"), report.summary());
    if (report.judge() == Judge.EITHER) {
      add("<p>%s</p>\n", language.text("cli.eitherJudge"));
    }
    if (!report.commonest().isEmpty()) {
      add("<h2>%s</h2><ul>\n", language.text("cli.commonest"));
      report
          .commonest()
          .forEach(
              each ->
                  add("<li><b>%s</b> %s</li>\n", each.getValue(), each.getKey().title(language)));
      html.append("</ul>\n");
    }
    html.append("<ul class=\"learners\">\n");
    for (int i = 0; i < report.rows().size(); i++) {
      ClassReport.Row row = report.rows().get(i);
      add(
          "<li><a href=\"#learner-%s\">%s</a> <span class=\"%s\">%s</span></li>\n",
          i, row.name(), row.report().standing(), row.wordWithScore(language));
    }
    report
        .absent()
        .forEach(
            name ->
                add(
                    "<li>%s <span class=\"declined\">%s</span></li>\n",
                    name, language.text("homework.nothing")));
    html.append("</ul></header>\n");
  }

  private void feedbackSheet(ClassReport.Row row, int index) {
    Report report = row.report();
    Verdict verdict = report.verdict();
    add(
        """
        <section id="learner-%s"><h2>%s <span class="%s">%s</span></h2><p class="file">%s</p>
        <p class="said">%s</p>
        """,
        index,
        row.name(),
        row.report().standing(),
        row.wordWithScore(language),
        row.taken(language),
        verdict.message(language));
    verdict
        .findings()
        .forEach(
            (mistake, input) ->
                add(
                    "<p>• %s</p>\n",
                    language.text("cli.withInput", input, mistake.advice(language))));
    source(report);
    Verdict.Failure failure = verdict.failure();
    if (failure != null && failure.run().ending() != Run.Ending.TIMEOUT) {
      Tables tables = failure.tables();
      html.append("<div class=\"tables\">");
      table(TextTables.rightHeading(tables), tables, tables.right());
      if (tables.yours() != null) {
        table("cli.yours", tables, tables.yours());
      }
      html.append("</div>\n");
    }
    html.append("</section>\n");
  }

  /** The marked lines among their neighbours, each with what we say of it. */
  private void source(Report report) {
    Map<Integer, Verdict.Line> marked = new HashMap<>();
    report.verdict().inSource().lines().forEach(line -> marked.put(line.number(), line));
    List<String> lines = report.text().lines().toList();
    boolean isOpen = false;
    for (int number = 1; number <= lines.size() + 1; number++) {
      boolean isShown =
          number <= lines.size()
              && IntStream.rangeClosed(number - CONTEXT, number + CONTEXT)
                  .anyMatch(marked::containsKey);
      html.append(isShown == isOpen ? "" : isShown ? "<div class=\"source\">" : "</div>\n");
      isOpen = isShown;
      Verdict.Line line = marked.get(number);
      if (isShown) {
        add(
            "<pre class=\"%s\"><b>%s</b>%s</pre>",
            line == null ? "" : "marked",
            number,
            Quote.cut(lines.get(number - 1).replace("\t", "  "), MAX_LINE));
      }
      if (line != null && line.input() != null && report.verdict().failing() != null) {
        add("<p>%s</p>", language.text("cli.withInput", line.input(), line.message()));
      }
    }
  }

  private void table(String headingKey, Tables tables, Working working) {
    Input input = tables.input();
    Point wrong = tables.wrongPoint();
    Point focus =
        wrong != null
            ? wrong
            : tables.isFromGoal() ? new Point(0, 0) : new Point(input.n(), input.m());
    // The points that a count is made from lie before it, or after it in a table that is filled
    // from the goal.
    int top =
        Math.max(
            0,
            Math.min(
                input.n() + 1 - MAX_ROWS, focus.x() - (tables.isFromGoal() ? 0 : MAX_ROWS - 1)));
    int left =
        Math.max(
            0,
            Math.min(
                input.m() + 1 - MAX_COLUMNS,
                focus.y() - (tables.isFromGoal() ? 0 : MAX_COLUMNS - 1)));
    int bottom = Math.min(input.n(), top + MAX_ROWS - 1);
    int right = Math.min(input.m(), left + MAX_COLUMNS - 1);
    boolean isWhole = input.n() < MAX_ROWS && input.m() < MAX_COLUMNS;
    add(
        "<table><caption>%s %s %s</caption><tr><td></td>",
        language.text("cli.withInput", input, ""),
        language.text(headingKey).replaceFirst("[:：]$", ""),
        isWhole ? "" : language.text("report.part"));
    IntStream.rangeClosed(left, right).forEach(y -> add("<th scope=\"col\">%s</th>", y));
    for (int x = top; x <= bottom; x++) {
      add("</tr>\n<tr><th scope=\"row\">%s</th>", x);
      for (int y = left; y <= right; y++) {
        Point point = new Point(x, y);
        BigInteger count = working.table().get(x).get(y);
        String cross = x == input.x() && y == input.y() ? language.text("picture.horse") : "×";
        add(
            "<td class=\"%s\">%s</td>",
            point.equals(wrong) ? "wrong" : "",
            count.signum() == 0 && working.marked().contains(point) ? cross : count);
      }
    }
    html.append("</tr></table>\n");
  }
}
