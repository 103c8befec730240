package dev.pawnpaths.count;

/** A way to count. All give the same answer. */
public enum Method {
  /** One row on a small board; otherwise whichever is estimated to be cheapest. */
  AUTO("auto"),
  /** Walks every path. */
  SEARCH("search"),
  TABLE("table"),
  TWO_ROWS("two-rows"),
  ONE_ROW("one-row"),
  /** Binomials, by the first controlled point on a path. */
  FORMULA("formula");

  private final String code;

  Method(String code) {
    this.code = code;
  }

  /** The name that callers use. */
  @Override
  public String toString() {
    return code;
  }
}
