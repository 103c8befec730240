package dev.pawnpaths.diagnosis.trace;

/** What can be wrong with one run. They are in the order in which we try to fix them. */
public enum Symptom {
  EXTRA_OUTPUT,
  /** The result changes with what a variable holds before it is set. */
  UNSET,
  BAD_INDEX,
  /** A large count is wrong, and did not fit its type or its format. */
  NARROW,
  CRASH,
  NO_OUTPUT,
  WRONG,
  MEMORY,
  /** The steps grow as the paths do. */
  SLOW
}
