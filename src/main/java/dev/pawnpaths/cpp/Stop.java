package dev.pawnpaths.cpp;

/** Ends a run before main has returned. */
final class Stop extends RuntimeException {
  final Trace.Ending ending;

  Stop(Trace.Ending ending) {
    super(null, null, false, false);
    this.ending = ending;
  }
}
