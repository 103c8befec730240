package dev.pawnpaths.board;

/** A value that breaks a rule. The message is for the caller, and says what to change. */
public final class InvalidInput extends IllegalArgumentException {
  private final String field;

  public InvalidInput(String field, String detail) {
    super(detail);
    this.field = field;
  }

  public String field() {
    return field;
  }
}
