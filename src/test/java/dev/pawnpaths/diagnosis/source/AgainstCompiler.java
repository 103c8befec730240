package dev.pawnpaths.diagnosis.source;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.input.SavedText;
import dev.pawnpaths.text.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Damages right programs, and compares our verdicts with those of g++ and the oracle. */
public final class AgainstCompiler {
  static final Path OUR_PROGRAMS = Path.of("src/test/resources/right");

  enum Truth {
    REJECTED,
    WRONG,
    ACCEPTED
  }

  /** {@code line} is that of g++'s error. */
  record Outcome(
      Damage kind,
      Damage.Damaged damaged,
      Verdict ours,
      Truth truth,
      int line,
      boolean isFixConfirmed) {
    /** With g++'s line, or with the one that was damaged. */
    boolean isToldOfTheError() {
      return ours.kind() == Verdict.Kind.DOES_NOT_COMPILE
          && (line < 0
              || ours.inSource().lines().stream()
                  .limit(1)
                  .anyMatch(each -> each.number() == line || each.number() == damaged.line()));
    }

    /** The judge is lucky with what the language leaves undefined, and we say so. */
    boolean isByLuck() {
      return ours.mistakes().stream()
          .anyMatch(List.of(Mistake.OUT_OF_BOUNDS, Mistake.ARRAY_TOO_SMALL)::contains);
    }

    boolean isFalseFail() {
      boolean isCompileError = ours.kind() == Verdict.Kind.DOES_NOT_COMPILE;
      return isCompileError
          ? truth != Truth.REJECTED
          : truth == Truth.ACCEPTED && ours.kind() == Verdict.Kind.FAILING && !isByLuck();
    }

    boolean isFalsePass() {
      return ours.isPassing() && truth != Truth.ACCEPTED;
    }

    boolean hasFalseFix() {
      return ours.inSource().fixed() != null && !isFixConfirmed;
    }

    @Override
    public String toString() {
      return "%s on line %d; g++: %s %d; we: %s%n%s"
          .formatted(
              kind, damaged.line(), truth, line, ours.message(Language.ENGLISH), damaged.source());
    }
  }

  private AgainstCompiler() {}

  /** The arguments are how many of each kind, the seed, and a folder of right programs. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of("target/bench/against"));
    List<Outcome> all =
        compare(
            args.length > 2 ? Path.of(args[2]) : OUR_PROGRAMS,
            Integer.parseInt(args[0]),
            Long.parseLong(args[1]),
            folder.toAbsolutePath());
    System.out.println(
        "| Damage | Rejected | of them told so | of them passed | Wrong | of them passed | of them"
            + " fixed | Accepted | of them failed for an index | of them failed otherwise | of them"
            + " declined |");
    for (Damage kind : Damage.values()) {
      System.out.println(
          row(kind.toString(), all.stream().filter(each -> each.kind() == kind).toList()));
    }
    System.out.println(row("All", all));
    System.out.println(
        "Fixes that g++ does not confirm: " + all.stream().filter(Outcome::hasFalseFix).count());
    Files.write(
        folder.resolve("misses.txt"),
        all.stream()
            .filter(
                each ->
                    each.isFalseFail()
                        || each.isFalsePass()
                        || each.hasFalseFix()
                        || (each.truth() == Truth.REJECTED
                            ? !each.isToldOfTheError()
                            : each.truth() == Truth.WRONG
                                ? each.ours().inSource().fixed() == null
                                : each.ours().isDeclined()))
            .map(each -> "=== " + each)
            .toList());
    System.out.println("The programs that we missed are in " + folder.resolve("misses.txt"));
  }

  private static String row(String name, List<Outcome> all) {
    List<Long> counts =
        List.of(
            count(all, Truth.REJECTED, each -> true),
            count(all, Truth.REJECTED, Outcome::isToldOfTheError),
            count(all, Truth.REJECTED, Outcome::isFalsePass),
            count(all, Truth.WRONG, each -> true),
            count(all, Truth.WRONG, Outcome::isFalsePass),
            count(all, Truth.WRONG, Outcome::isFixConfirmed),
            count(all, Truth.ACCEPTED, each -> true),
            count(
                all,
                Truth.ACCEPTED,
                each -> each.ours().kind() == Verdict.Kind.FAILING && each.isByLuck()),
            all.stream().filter(Outcome::isFalseFail).count(),
            count(all, Truth.ACCEPTED, each -> each.ours().isDeclined()));
    return "| "
        + name
        + counts.stream().map(each -> " | " + each).reduce("", String::concat)
        + " |";
  }

  static long count(List<Outcome> all, Truth truth, Predicate<Outcome> test) {
    return all.stream().filter(each -> each.truth() == truth && test.test(each)).count();
  }

  static List<Outcome> compare(Path programs, int ofEachKind, long seed, Path folder)
      throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.list(programs)) {
      for (Path file : files.sorted().toList()) {
        sources.add(SavedText.decode(Files.readAllBytes(file)).replace("\r\n", "\n"));
      }
    }
    RealJudge judge = new RealJudge(folder);
    Damage[] kinds = Damage.values();
    return IntStream.range(0, ofEachKind * kinds.length)
        .parallel()
        .mapToObj(
            i -> {
              Random random = new Random((seed * 1_000_003 + i) * 0x9E3779B97F4A7C15L);
              Damage kind = kinds[i % kinds.length];
              Damage.Damaged damaged = null;
              while (damaged == null) {
                damaged = kind.apply(sources.get(random.nextInt(sources.size())), random);
              }
              try {
                return outcome(
                    kind,
                    damaged,
                    judge,
                    Files.createDirectories(folder.resolve(Thread.currentThread().getName())));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            })
        .toList();
  }

  private static Outcome outcome(Damage kind, Damage.Damaged damaged, RealJudge judge, Path folder)
      throws IOException {
    Verdict ours =
        Inspection.ofPaste(new Submission(damaged.source(), Judge.LUOGU, false), Inspection.STEPS)
            .verdict();
    int line = judge.build(damaged.source(), 14, folder);
    boolean isBuilt =
        line == 0 || (ours.isPassing() && judge.build(damaged.source(), 17, folder) == 0);
    List<String> failed =
        new ArrayList<>(ours.findings().values().stream().map(Object::toString).toList());
    if (ours.failing() != null) {
      failed.add(ours.failing().input().toString());
    }
    Truth truth =
        !isBuilt ? Truth.REJECTED : judge.accepts(folder, failed) ? Truth.ACCEPTED : Truth.WRONG;
    String fixed = ours.inSource().fixed();
    boolean isConfirmed =
        fixed != null
            && (judge.build(fixed, 14, folder) == 0 || judge.build(fixed, 17, folder) == 0)
            && judge.accepts(folder, failed);
    return new Outcome(kind, damaged, ours, truth, line, isConfirmed);
  }
}
