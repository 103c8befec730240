package dev.pawnpaths.cpp.runtime;

/**
 * A comparison of integers in a source. While it is watched, it notes how it came out, so that a
 * caller can look for an input that makes it come out the other way.
 */
public final class Branch {
  public boolean isWatched;
  public boolean wasTrue;
  public boolean wasFalse;

  /** The least difference between its two sides. */
  public long distance = Long.MAX_VALUE;

  void note(boolean holds, long difference) {
    wasTrue |= holds;
    wasFalse |= !holds;
    distance = Math.min(distance, Math.abs(difference) & Long.MAX_VALUE);
  }

  public void forget() {
    wasTrue = false;
    wasFalse = false;
    distance = Long.MAX_VALUE;
  }
}
