package dev.pawnpaths.cpp.limits;

import java.util.List;
import java.util.Locale;

/** The rules by which a program is built and run. */
public enum Judge {
  /** It uses standard input and output, and defines {@code ONLINE_JUDGE}. */
  LUOGU,
  /** Such as Lemon. It hands over a file, and reads the answer from another. */
  FILES,
  /** It gives the input in both ways, and takes the answer from either. */
  EITHER;

  /** Those that a caller may name. */
  public static final List<Judge> NAMED = List.of(LUOGU, FILES);

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
