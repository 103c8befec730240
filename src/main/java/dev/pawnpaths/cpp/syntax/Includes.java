package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.text.Quote;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The headers that a source includes, and so the names that the library has at each line. */
public final class Includes {
  /** How sure it is that a name is declared, the least first. */
  public enum Presence {
    NEVER,
    /** In some versions of g++, and not in the one that we follow. */
    SOMETIMES,
    /** In a later standard than C++14, which a learner can choose. */
    LATER,
    USUALLY,
    ALWAYS;

    public boolean isAtLeast(Presence other) {
      return compareTo(other) >= 0;
    }
  }

  /** From each line on, a bit for each header of the table that has been included. */
  private final TreeMap<Integer, Long> byLine = new TreeMap<>(Map.of(0, 0L));

  private boolean hasOtherStandard;

  /** Whether a header may declare names that the table has never heard of. */
  public boolean hasStrange;

  public boolean hasCpp;

  /** {@code words} is what follows the directive. g++ only warns of any after the header's name. */
  void add(Token directive, List<Token> words, Set<String> macros) {
    String header = name(directive, words);
    int line = directive.line();
    if (!Headers.exists(header)) {
      throw Declined.error(line, "error.header", Quote.of(header))
          .mendedBy(Remedy.Way.REPLACE_INCLUDE);
    }
    int bit = Headers.ASKED.indexOf(header.equals("bits/extc++.h") ? "bits/stdc++.h" : header);
    boolean isStandardCpp = !header.contains(".") && !header.contains("/");
    hasCpp |= isStandardCpp || header.endsWith("c++.h");
    hasOtherStandard |= bit < 0;
    hasStrange |= !isStandardCpp && !Headers.ASKED.contains(header);
    boolean hasAll = has("bits/stdc++.h");
    long before = byLine.lastEntry().getValue();
    byLine.put(line, before | (bit < 0 ? 0 : 1L << bit));

    // A macro changes the header's own text too, which mostly breaks it.
    for (String macro : hasAll ? Set.<String>of() : macros) {
      Headers.Entry entry = Headers.find(macro);
      if (macro.equals("int") || (bit >= 0 && entry != null && (entry.inCpp14() >> bit & 1) != 0)) {
        throw new Declined(line, "cpp.macroFirst", Quote.of(macro));
      }
    }
  }

  private static String name(Token directive, List<Token> words) {
    if (!words.isEmpty() && words.get(0).kind() == Token.Kind.STRING) {
      return words.get(0).text().substring(1, words.get(0).text().length() - 1);
    }
    StringBuilder name = new StringBuilder();
    for (int i = 1; i < words.size() && words.get(0).is("<"); i++) {
      name.append(words.get(i).start() == words.get(i - 1).end() ? "" : " ");
      if (words.get(i).text().startsWith(">")) {
        return name.toString();
      }
      name.append(words.get(i).text());
    }
    for (Token word : words) {
      if (word.kind() == Token.Kind.INVALID) {
        throw Lexer.refusal(word);
      }
    }
    throw Declined.error(directive.line(), "error.include").mendedBy(Remedy.Way.REPLACE_INCLUDE);
  }

  /**
   * A file's name is believed unless the source plainly is C++. With no name, it must look like C.
   */
  public boolean mayBeC(List<Token> tokens, boolean isNamedC) {
    boolean hasBool = isNamedC || has("stdbool.h");
    return !hasCpp
        && (isNamedC || has("stdio.h"))
        && tokens.stream()
            .noneMatch(
                token -> token.is("std") || token.is("::") || (token.is("bool") && !hasBool));
  }

  private boolean has(String header) {
    return (byLine.lastEntry().getValue() >> Headers.ASKED.indexOf(header) & 1) != 0;
  }

  public Presence presence(String name, int line) {
    Headers.Entry entry = Headers.entry(name);
    if (entry == null) {
      return Presence.NEVER;
    }
    long included = byLine.floorEntry(line).getValue();
    if ((entry.usually() & included) == 0) {
      return (entry.ever() & (hasOtherStandard ? -1 : included)) == 0
          ? Presence.NEVER
          : Presence.SOMETIMES;
    }
    return (entry.always() & included) != 0
        ? Presence.ALWAYS
        : (entry.inCpp14() & included) != 0 ? Presence.USUALLY : Presence.LATER;
  }
}
