package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.text.Quote;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Where break, continue, case and goto may stand in one function, as it is compiled. */
final class Jumps {
  private int loops;
  private int switches;
  private final Map<String, Token> labels = new HashMap<>();

  /** The first goto to each label. */
  final Map<String, Token> gotos = new LinkedHashMap<>();

  <T> T inLoop(Supplier<T> body) {
    loops++;
    try {
      return body.get();
    } finally {
      loops--;
    }
  }

  <T> T inSwitch(Supplier<T> body) {
    switches++;
    try {
      return body.get();
    } finally {
      switches--;
    }
  }

  /** For a break, a continue, a case or a default. */
  void requirePlace(Token word) {
    int holders = word.is("continue") ? loops : word.is("break") ? loops + switches : switches;
    if (holders == 0) {
      throw Declined.error(
          word.line(),
          word.is("break") || word.is("continue") ? "error.noLoop" : "error.unexpected",
          Quote.of(word.text()));
    }
  }

  void label(Token name) {
    Token first = labels.put(name.text(), name);
    if (first != null) {
      throw Declined.error(name.line(), "error.twice", Quote.of(name.text()), first.line());
    }
  }

  void finish() {
    for (Token label : gotos.values()) {
      if (!labels.containsKey(label.text())) {
        throw Declined.error(label.line(), "error.undeclared", Quote.of(label.text()));
      }
    }
  }
}
