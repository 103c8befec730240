package dev.pawnpaths.cpp.syntax;

import java.util.Set;

/** The words that cannot be names. */
final class Keywords {
  private static final Set<String> OF_C =
      TypeParser.words(
          "auto break case char const continue default do double else enum extern float for goto if"
              + " inline int long register return short signed sizeof static struct switch typedef"
              + " union unsigned void volatile while");

  private static final Set<String> OF_CPP =
      TypeParser.words(
          "bool catch class const_cast constexpr decltype delete dynamic_cast explicit export"
              + " false friend mutable namespace new noexcept nullptr operator private protected"
              + " public reinterpret_cast static_cast template this throw true try typeid typename"
              + " using virtual");

  /** Each may begin a form that the parser does not know, or knows only in part. */
  private static final Set<String> RARE =
      TypeParser.words(
          "alignas alignof asm catch char8_t char16_t char32_t co_await co_return co_yield concept"
              + " const_cast consteval constinit decltype dynamic_cast explicit export extern final"
              + " friend mutable noexcept operator override reinterpret_cast requires restrict"
              + " static_assert template thread_local throw try typeid typename typeof union"
              + " virtual volatile wchar_t ... ::");

  private Keywords() {}

  static boolean isOfC(String word) {
    return OF_C.contains(word);
  }

  static boolean isKeyword(String word) {
    return OF_C.contains(word) || OF_CPP.contains(word);
  }

  static boolean isRare(String word) {
    return RARE.contains(word) || Headers.isReserved(word);
  }
}
