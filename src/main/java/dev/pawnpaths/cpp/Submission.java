package dev.pawnpaths.cpp;

import dev.pawnpaths.cpp.limits.Judge;

/**
 * A source, as it is handed to a judge.
 *
 * @param isNamedC whether its file's name ends in .c. Any other source is taken for C++, unless it
 *     makes sense only as C.
 */
public record Submission(String source, Judge judge, boolean isNamedC) {
  public Submission with(String other) {
    return new Submission(other, judge, isNamedC);
  }

  public Submission to(Judge other) {
    return new Submission(source, other, isNamedC);
  }
}
