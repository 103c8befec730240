package dev.pawnpaths.cpp;

import java.util.List;
import java.util.Random;

/**
 * Seeded programs that mix every integer type, operator and conversion, and do nothing undefined.
 */
final class Generated {
  private static final List<String> TYPES =
      List.of(
          "bool",
          "char",
          "unsigned char",
          "short",
          "unsigned short",
          "int",
          "unsigned",
          "long long",
          "unsigned long long");
  private static final List<String> LITERALS =
      List.of(
          "0",
          "1",
          "2",
          "7",
          "-1",
          "-128",
          "255",
          "65535u",
          "2147483647",
          "0x80000000",
          "4294967296",
          "3ULL",
          "-5LL",
          "'a'",
          "true");
  private static final List<String> SAFE =
      List.of("&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||");
  private static final int VARIABLES = 6;

  private final Random random;

  Generated(long seed) {
    random = new Random(seed);
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  /**
   * A function of this name, which prints its variables at the end. Signed sums wrap by -fwrapv.
   */
  String function(String name) {
    StringBuilder text = new StringBuilder();
    text.append(
        "%s %s_f(%s p, %s &r) { r ^= p; return p * 3 + r; }\n"
            .formatted(pick(TYPES), name, pick(TYPES), "int"));
    text.append(
        "void "
            + name
            + "() {\nint r = 1; "
            + pick(TYPES)
            + " a[3][4] = {{1, 1}, {0}}; std::vector<"
            + pick(TYPES.subList(1, TYPES.size()))
            + "> w(4, 1);\n");
    for (int i = 0; i < VARIABLES; i++) {
      text.append(pick(TYPES) + " v" + i + " = " + pick(LITERALS) + ";\n");
    }
    for (int i = 0; i < 12; i++) {
      text.append(statement(name, 2)).append('\n');
    }
    return text
        + "std::cout << +v0 << ' ' << +v1 << ' ' << +v2 << ' ' << +v3 << ' ' << +v4 << ' ' << +v5"
        + " << ' ' << r << ' ' << +a[1][1] << ' ' << +w[2] << '\\n"
        + "';\n"
        + "}\n";
  }

  private String statement(String name, int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 8)) {
      case 0, 1 ->
          place()
              + " "
              + pick(List.of("=", "+=", "-=", "*=", "^=", "|="))
              + " "
              + expression(3)
              + ";";
      case 2 -> "v" + random.nextInt(VARIABLES) + " = " + name + "_f(" + expression(2) + ", r);";
      case 3 ->
          "printf(\"%lld %u %.2f\\n\", (long long) ("
              + expression(3)
              + "), (unsigned) ("
              + expression(2)
              + "), ("
              + expression(2)
              + ") / 8.0);";
      case 4 ->
          "if ("
              + expression(2)
              + ") { "
              + statement(name, depth - 1)
              + " } else "
              + statement(name, depth - 1);
      case 5 ->
          "for (int i = 0; i < 3; i++) { "
              + statement(name, depth - 1)
              + " if ("
              + expression(1)
              + ") continue; r += i; }";
      case 6 ->
          "switch (("
              + expression(2)
              + ") & 3) { case 0: "
              + statement(name, 0)
              + " case 1: "
              + statement(name, 0)
              + " break; default: r++; }";
      default -> "{ auto t = " + expression(2) + "; r += sizeof t; " + place() + " = t; }";
    };
  }

  private String place() {
    String index = "(v" + random.nextInt(VARIABLES) + " & 3)";
    return switch (random.nextInt(6)) {
      case 0 -> "a[" + random.nextInt(3) + "][" + index + "]";
      case 1 -> "w[" + index + "]";
      default -> "v" + random.nextInt(VARIABLES);
    };
  }

  private String expression(int depth) {
    if (depth == 0) {
      return random.nextInt(3) == 0 ? "(" + pick(LITERALS) + ")" : place();
    }
    String a = expression(depth - 1);
    String b = expression(random.nextInt(depth));
    return switch (random.nextInt(9)) {
      case 0, 1 -> a + " " + pick(List.of("+", "-", "*")) + " " + b;
      case 2, 3 -> "(" + a + " " + pick(SAFE) + " " + b + ")";
      case 4 -> "(" + a + ") " + pick(List.of("/", "%")) + " (((" + b + ") & 15) + 1)";
      case 5 -> "((" + a + ") " + pick(List.of("<<", ">>")) + " ((" + b + ") & 15))";
      case 6 -> "(" + pick(TYPES) + ") " + a;
      case 7 -> pick(List.of("-", "~", "!", "+")) + "(" + a + ")";
      default -> "(" + a + " ? " + b + " : " + expression(depth - 1) + ")";
    };
  }
}
