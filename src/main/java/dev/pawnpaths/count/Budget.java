package dev.pawnpaths.count;

/**
 * The work that one request may still do, in estimated nanoseconds. No clock is read, so a request
 * is accepted or refused alike on every machine.
 */
public final class Budget {
  /** Both the default limit and the highest. */
  public static final int MAX_MILLIS = 1000;

  private final double limit;
  private double left;

  public Budget(int millis) {
    limit = millis * 1e6;
    left = limit;
  }

  boolean covers(double nanos) {
    return nanos <= left;
  }

  /**
   * Takes {@code nanos} from what is left.
   *
   * @throws TooMuchWork with {@code field} and {@code advice}, taking nothing, if that is too much
   */
  public void spend(double nanos, String field, String advice) {
    if (!covers(nanos)) {
      throw new TooMuchWork(
          field,
          nanos <= limit
              ? "Earlier parts of this request used up its work limit. Send this part alone. "
                  + advice
              : "This is more work than one request may do. " + advice);
    }
    left -= nanos;
  }
}
