package dev.pawnpaths.diagnosis.trace;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.board.Point;
import dev.pawnpaths.cpp.runtime.Write;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.trace.Bug.Pointer;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.List;

/** Explains a wrong answer from the program's own table and marks. */
final class WrongCounts {
  /** On a square board, a jump is marked even by a program that has mixed up n and m. */
  private static final Input SQUARE = new Input(10, 10, 4, 6);

  private final Subject subject;
  private final OwnTable table;
  private final Outline outline;
  private final Observation seen;
  private final Filled filled;
  private final List<Pointer> lines = new ArrayList<>();

  WrongCounts(Subject subject, OwnTable table, Observation seen) {
    this.subject = subject;
    this.table = table;
    this.seen = seen;
    outline = subject.outline();
    filled = table.after(subject.watch(seen.input()), seen.input());
  }

  Bug explain(List<Observation> runs) {
    List<Pointer> unread = subject.unread(seen.input());
    if (!unread.isEmpty()) {
      // Whatever else it does follows from that.
      return new Bug(Symptom.WRONG, seen, List.of(), unread);
    }
    List<Mistake> mistakes = Causes.of(runs, table, filled);
    Filled.WrongPoint wrong = filled.firstWrong();
    Point horse = new Point(seen.input().x(), seen.input().y());
    Point missed =
        filled.missed().stream()
            .filter(each -> wrong == null || each.equals(wrong.point()))
            .findFirst()
            .orElse(null);
    Filled.Step extra =
        filled.extra().stream()
            .filter(
                each ->
                    wrong == null
                        || each.point().equals(wrong.point())
                        || filled.sourcesOf(wrong.point()).contains(each.point()))
            .findFirst()
            .orElse(null);
    if (missed != null && !filled.holdsTheAnswer()) {
      boolean isEverMarked = missed(horse, missed);
      // The table shows that this very point has let paths through.
      mistakes =
          !mistakes.isEmpty() || wrong == null || (missed.equals(horse) && isEverMarked)
              ? mistakes
              : List.of(missed.equals(horse) ? Mistake.OWN_POINT_OPEN : Mistake.JUMP_MISSED);
    } else if (extra != null && !filled.holdsTheAnswer()) {
      at(
          extra.write(),
          Message.of("pointer.extraMark", extra.write().element(), extra.point(), horse));
    }
    if (wrong != null && wrong.write() != null) {
      at(
          wrong.write(),
          Message.of("pointer.wrote", wrong.write().element(), wrong.value(), rule(wrong)));
      mistakes = losesTheStart(wrong) ? List.of(Mistake.START_OVERWRITTEN) : mistakes;
    } else if (wrong != null) {
      skipped(Message.of("pointer.skipped", wrong.value(), rule(wrong)));
    }
    answer(wrong == null && filled.holdsTheAnswer());
    return new Bug(Symptom.WRONG, seen, mistakes, lines);
  }

  private boolean losesTheStart(Filled.WrongPoint wrong) {
    return wrong.value() == 0
        && !table.isFromGoal
        && filled.sourcesOf(wrong.point()).isEmpty()
        && filled.steps.stream()
            .anyMatch(step -> step.point().equals(wrong.point()) && step.write().value() == 1);
  }

  /**
   * It points at the line that marks this jump where nothing is in its way, and returns whether one
   * does.
   */
  private boolean missed(Point horse, Point missed) {
    Marks marks = requireNonNull(table.marks);
    Write own =
        table
            .after(subject.watch(SQUARE), SQUARE)
            .markOn(
                new Point(
                    SQUARE.x() + missed.x() - horse.x(), SQUARE.y() + missed.y() - horse.y()));
    Message why =
        Message.of(
            missed.equals(horse) ? "pointer.missedOwn" : "pointer.missed",
            horse,
            missed,
            marks.placement().array().name());
    if (own != null) {
      at(own, why);
    } else {
      lines.add(new Pointer(marks.write().line(), why, Bug.Tie.NEAR));
    }
    return own != null;
  }

  private void at(Write write, Message why) {
    lines.add(new Pointer(write.line(), why));
    Site site = outline.siteAt(write.place());
    Site guard = site == null ? null : site.guard();
    if (guard != null) {
      lines.add(
          new Pointer(guard.line(), Message.of("pointer.guard", write.line()), Bug.Tie.GUARD));
    }
  }

  /** What the point should hold, and why. */
  private Message rule(Filled.WrongPoint wrong) {
    List<Point> sources = filled.sourcesOf(wrong.point());
    return filled.isControlled(wrong.point())
        ? Message.of("rule.controlled", wrong.point())
        : sources.isEmpty()
            ? Message.of("rule.first", wrong.point())
            : sources.size() == 1
                ? Message.of("rule.edge", wrong.point(), sources.get(0), wrong.right())
                : Message.of(
                    "rule.sum",
                    wrong.point(),
                    sources.get(0),
                    sources.get(1),
                    filled.rightAt(sources.get(0)),
                    filled.rightAt(sources.get(1)),
                    wrong.right());
  }

  /** A test may have passed the point by, or a loop may not have reached it. */
  private void skipped(Message why) {
    for (Site fill : outline.fills().stream().reduce((a, b) -> b).stream().toList()) {
      Site guard = fill.guard();
      lines.add(new Pointer(fill.line(), why, Bug.Tie.NEAR));
      if (guard != null) {
        lines.add(
            new Pointer(guard.line(), Message.of("pointer.guard", fill.line()), Bug.Tie.GUARD));
      }
    }
    loops();
  }

  private void loops() {
    List<Site> fills = outline.fills();
    List<Site> loops = fills.isEmpty() ? List.of() : fills.get(fills.size() - 1).loops();
    loops.forEach(
        loop -> lines.add(new Pointer(loop.line(), Message.of("pointer.loop"), Bug.Tie.GUARD)));
  }

  private void answer(boolean isTableRight) {
    String key =
        isTableRight
            ? "pointer.tableRight"
            : seen.answer() != null
                    && seen.answer().signum() < 0
                    && filled.isControlled(new Point(seen.input().n(), seen.input().m()))
                ? "pointer.markPrinted"
                : "pointer.answer";
    boolean hasFact = !lines.isEmpty() || !key.equals("pointer.answer");
    lines.add(
        Pointer.at(
            seen.answerLine(),
            key,
            Quote.of(seen.answer() != null ? seen.answer() : seen.output().strip()),
            seen.expected()));
    if (!hasFact) {
      outline.fills().forEach(site -> lines.add(Pointer.at(site.line(), "pointer.counts")));
      loops();
    }
  }
}
