package dev.pawnpaths.cpp.limits;

/** What one source, and one run of it, may use. The steps are limited by {@link Fuel}. */
public final class Limits {
  /** In characters. The longest real program that we have seen has a tenth of this. */
  public static final int SOURCE = 65_536;

  /** Tokens that macros may make, all together. */
  public static final int MACRO_TOKENS = 100_000;

  /** Of brackets, statements, types and macros. A chain such as a + b + c nests too. */
  public static final int NESTING = 200;

  /** Steps to read one source. What is compiled is kept, so this bounds its memory too. */
  public static final int READING = 15_000_000;

  public static final int CALL_DEPTH = 1000;

  /** Cells that one run may touch. Those of a large array count only once they are written. */
  public static final int MEMORY = 2_000_000;

  /** Cells in one array, written or not. */
  public static final int ARRAY = 1 << 28;

  /** What the judge gives a program. */
  public static final int JUDGES_MEGABYTES = 125;

  /** In bytes. */
  public static final int OUTPUT = 65_536;

  /** Assignments to elements that one run may log. */
  public static final int WRITES = 20_000;

  private Limits() {}
}
