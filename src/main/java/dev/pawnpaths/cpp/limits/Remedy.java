package dev.pawnpaths.cpp.limits;

/**
 * What usually mends a compile error. {@code word} is the name, the sign or the header that it is
 * about.
 */
public record Remedy(Way way, String word) {
  public enum Way {
    REMOVE_PRAGMAS,
    ADD_HEADER,
    USE_STD,
    REPLACE_INCLUDE,
    INSERT,
    CLOSE_BRACE,
    REMOVE_BRACE,
    PLAIN_CHARACTERS,
    RENAME,
    CALL_IT_MAIN,
    RESULT_OF_MAIN,
    RESPELL
  }
}
