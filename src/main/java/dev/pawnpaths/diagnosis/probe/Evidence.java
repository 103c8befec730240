package dev.pawnpaths.diagnosis.probe;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Run;
import dev.pawnpaths.diagnosis.model.Trial;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program's runs so far, and what follows from them. It is immutable. */
public final class Evidence {
  private final List<Seen> seen;
  private final List<Input> setAside;
  private final List<Pasted> pastes;
  private final Suspects suspects;
  private final Map<Mistake, Input> findings;

  private Evidence(
      List<Seen> seen,
      List<Input> setAside,
      List<Pasted> pastes,
      Suspects suspects,
      Map<Mistake, Input> findings) {
    this.seen = seen;
    this.setAside = setAside;
    this.pastes = pastes;
    this.suspects = suspects;
    this.findings = findings;
  }

  public static Evidence none() {
    return new Evidence(List.of(), List.of(), List.of(), Suspects.forRuns(), Map.of());
  }

  /** A run on an input that no judge would set counts neither for the program nor against it. */
  public Evidence with(Run run) {
    if (!run.input().isFair()) {
      return new Evidence(seen, plus(setAside, run.input()), pastes, suspects, findings);
    }
    Seen next = Seen.of(run);
    List<Seen> all = plus(seen, next);
    Suspects left =
        next.tellsOfTheCount()
            ? suspects.after(new Trial(run.input().board()), next.printed().number())
            : suspects;
    return new Evidence(all, setAside, pastes, left, Findings.of(all, left, findings));
  }

  public Evidence withPasted(Pasted pasted) {
    Evidence noted = new Evidence(seen, setAside, plus(pastes, pasted), suspects, findings);
    String output = pasted.output();
    return output == null
        ? noted
        : noted.with(new Run(pasted.input(), Run.Ending.FINISHED, output));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }

  List<Seen> seen() {
    return seen;
  }

  Set<Input> tried() {
    return seen.stream().map(Seen::input).collect(Collectors.toSet());
  }

  List<Input> setAside() {
    return setAside;
  }

  /** What proved nothing, on inputs that have had no other run. */
  List<Pasted> unclear() {
    Set<Input> tried = tried();
    return pastes.stream()
        .filter(
            each -> each.output() == null && each.input().isFair() && !tried.contains(each.input()))
        .toList();
  }

  /** A question for each kind of doubt that a window has left. */
  List<Message> doubts() {
    List<Pasted> counted = pastes.stream().filter(each -> each.input().isFair()).toList();
    return Stream.concat(
            counted.stream()
                .filter(each -> each.shape() == Pasted.Shape.WINDOW && !each.words().isEmpty())
                .limit(1)
                .map(each -> Message.of("check.whoseWords", Quote.of(each.words()))),
            counted.stream()
                .filter(each -> each.seconds() > 0)
                .max(Comparator.comparingInt(Pasted::seconds))
                .stream()
                .map(each -> Message.of("check.longRun", each.input(), each.seconds())))
        .toList();
  }

  /** Whether we have passed over words that the program itself may have printed. */
  boolean hasWindow() {
    return pastes.stream().anyMatch(each -> each.shape() == Pasted.Shape.WINDOW);
  }

  Suspects suspects() {
    return suspects;
  }

  public boolean hasWrongAnswer() {
    return smallestWrong() != null;
  }

  /** The smallest run with a wrong answer, if there is one. */
  @Nullable Seen smallestWrong() {
    return smallest(Seen::hasWrongAnswer);
  }

  /** The run to show: the smallest with a wrong answer, or else the smallest with extra output. */
  @Nullable Seen failing() {
    Seen wrong = smallestWrong();
    return wrong != null ? wrong : smallest(each -> each.printed().extra());
  }

  @Nullable Seen smallest(Predicate<Seen> test) {
    return seen.stream().filter(test).min(Comparator.comparing(Seen::input)).orElse(null);
  }

  long timeouts() {
    return seen.stream().filter(Seen::timedOut).count();
  }

  /** The mistakes that the runs show, in their order, each with the input that shows it. */
  Map<Mistake, Input> findings() {
    return findings;
  }
}
