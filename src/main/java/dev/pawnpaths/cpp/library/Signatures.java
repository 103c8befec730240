package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.Map;

/** What the real library has, whether we have it or not. Anything else is an error. */
final class Signatures {
  private static final String OF_ALL = "size|empty|swap|";

  private static final String OF_RANGES =
      OF_ALL + "c?r?(?:begin|end)|max_size|get_allocator|clear|insert\\w*|erase|emplace\\w*|";

  private static final String OF_SEQUENCES =
      OF_RANGES
          + "at|front|back|assign\\w*|resize\\w*|shrink_to_fit|push_back|pop_back|append_range|";

  private static final Map<String, String> METHODS =
      Map.of(
          "vector", OF_SEQUENCES + "data|reserve|capacity|flip",
          "deque", OF_SEQUENCES + "push_front|pop_front|prepend_range",
          "queue", OF_ALL + "front|back|push|pop|emplace|push_range",
          "stack", OF_ALL + "top|push|pop|emplace|push_range",
          "array", OF_ALL + "c?r?(?:begin|end)|max_size|at|front|back|data|fill",
          "pair", "swap");

  private Signatures() {}

  static void requireCount(Arguments call) {
    if (call.name().matches("ios(?:_base)?::sync(?!_with_stdio$).*")) {
      throw Declined.error(call.context().line, "error.undeclared", Quote.of(call.name()));
    }
    String counts =
        switch (call.name()) {
          case "getchar" -> "0";
          case "abs",
              "labs",
              "llabs",
              "fabs",
              "sqrt",
              "floor",
              "ceil",
              "puts",
              "putchar",
              "system",
              "exit",
              "strlen",
              "malloc",
              "free",
              "fclose",
              "setw",
              "setprecision" ->
              "1";
          case "pow", "calloc", "fopen", "swap", "make_pair" -> "2";
          case "memset", "memcpy", "freopen" -> "3";
          case "printf", "scanf" -> "[1-9]\\d*";
          case "min", "max" -> "[123]";
          default -> ".*";
        };
    if (!String.valueOf(call.all().size()).matches(counts)
        && call.all().stream().allMatch(Value::isPlain)) {
      throw Declined.error(call.context().line, "error.arguments", Quote.of(call.name()));
    }
  }

  static void requireMember(Type type, String name, int line) {
    boolean hasNone = type.isPlainArray() || type.isNumber();
    if (hasNone || name.equals("add") || !name.matches(METHODS.getOrDefault(type.name, ".*"))) {
      throw Declined.error(line, "error.member", type.toString(), Quote.of(name));
    }
  }
}
