package dev.pawnpaths.homework;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.Submission;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.source.Inspection;
import java.util.ArrayList;
import java.util.List;

/** How little or how much a source looks like a solution, the least first. */
public enum Likeness {
  ANOTHER_PROBLEM,
  DOES_NOT_RUN,
  /** It prints only 0, or ends with one number that it has worked out from the horse. */
  AN_ATTEMPT,
  /** We or the machine could not run it. */
  UNKNOWN,
  A_SOLUTION;

  /** The statement's example, and two on which only a solution is right. */
  public static final List<Input> SAMPLES =
      List.of(Input.SAMPLE, new Input(6, 6, 0, 4), new Input(8, 6, 0, 4));

  /** A number of the input may only be echoed, and the example's answer is one of those. */
  public static Likeness of(List<String> outputs) {
    boolean heeds = !outputs.get(0).equals(outputs.get(1));
    boolean isAttempt = outputs.stream().allMatch(output -> output.strip().equals("0"));
    for (int i = 0; i < SAMPLES.size(); i++) {
      Input input = SAMPLES.get(i);
      List<String> own = new ArrayList<>(List.of(outputs.get(i).split("\\D++", 0)));
      own.removeAll(List.of((" " + input).split(" ", 0)));
      Input noHorse = new Input(input.n(), input.m(), Input.MAX, Input.MAX);
      if (own.contains(input.paths().toString())
          || own.contains(noHorse.paths().toString())
          || (heeds && outputs.get(i).strip().equals(input.paths().toString()))) {
        return A_SOLUTION;
      }
      String lastLine = outputs.get(i).strip().replaceFirst("(?s).*\\n", "");
      isAttempt |= heeds && own.contains(lastLine.replaceAll("^\\D++|\\D++$", ""));
    }
    return isAttempt ? AN_ATTEMPT : ANOTHER_PROBLEM;
  }

  /** Whether the interpreter alone can see that the file is a solution. */
  static boolean isSolution(Item item) {
    Toolchain toolchain = item.toolchain();
    try {
      List<String> outputs =
          toolchain != null && toolchain.isInterpreted()
              ? Inspection.outputs(
                  new Submission(
                      requireNonNull(item.text()), Judge.EITHER, toolchain == Toolchain.C),
                  SAMPLES)
              : null;
      return outputs != null && of(outputs) == A_SOLUTION;
    } catch (RuntimeException | VirtualMachineError fault) {
      // The file's own check will meet this again, and report it in the learner's row.
      return false;
    }
  }
}
