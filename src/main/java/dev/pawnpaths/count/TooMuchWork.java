package dev.pawnpaths.count;

/** A valid request, refused before it is started. The message says what would help. */
public final class TooMuchWork extends RuntimeException {
  private final String field;

  public TooMuchWork(String field, String detail) {
    super(detail);
    this.field = field;
  }

  public String field() {
    return field;
  }
}
