package dev.pawnpaths.cpp.syntax;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Fuel;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.text.Quote;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macros that are defined so far, and what they make of a run of tokens. */
final class Macros {
  private static final String REST = "__VA_ARGS__";

  /** Without parameters, a macro is used with no brackets. */
  private record Macro(@Nullable List<String> parameters, boolean takesRest, List<Token> body) {}

  /** A token, and the macros that made it. Those may not be used on it again. */
  private record Item(Token token, Set<String> madeBy) {}

  private final Map<String, Macro> byName = new HashMap<>();
  private final Fuel fuel;
  private int made;

  Macros(Fuel fuel) {
    this.fuel = fuel;
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  void undefine(String name) {
    byName.remove(name);
  }

  /** {@code words} is what follows {@code #define}. */
  void define(List<Token> words) {
    Token name = words.get(0);
    if (words.size() < 2 || !words.get(1).is("(") || words.get(1).start() != name.end()) {
      byName.put(name.text(), new Macro(null, false, words.subList(1, words.size())));
      return;
    }
    List<String> parameters = new ArrayList<>();
    boolean takesRest = false;
    for (int i = 2; i < words.size(); i++) {
      Token word = words.get(i);
      if (word.is(")")) {
        byName.put(
            name.text(), new Macro(parameters, takesRest, words.subList(i + 1, words.size())));
        return;
      }
      takesRest |= word.is("...");
      if (word.kind() == Token.Kind.NAME) {
        parameters.add(word.text());
      } else if (word.is("...") && words.get(i - 1).kind() != Token.Kind.NAME) {
        parameters.add(REST);
      }
    }
    throw Declined.error(name.line(), "error.unclosed", Quote.of("("));
  }

  List<Token> expand(List<Token> tokens) {
    List<Item> items = new ArrayList<>();
    for (Token token : tokens) {
      items.add(new Item(token, Set.of()));
    }
    List<Token> expanded = new ArrayList<>();
    for (Item item : expand(items, 0)) {
      expanded.add(item.token());
    }
    return expanded;
  }

  private List<Item> expand(List<Item> items, int depth) {
    Deque<Item> waiting = new ArrayDeque<>(items);
    List<Item> done = new ArrayList<>();
    for (Item item = waiting.poll(); item != null; item = waiting.poll()) {
      Token use = item.token();
      Macro macro = item.madeBy().contains(use.text()) ? null : byName.get(use.text());
      if (macro == null
          || (macro.parameters() != null
              && (waiting.isEmpty() || !waiting.getFirst().token().is("(")))) {
        done.add(item);
        continue;
      }
      if (depth + item.madeBy().size() >= Limits.NESTING) {
        throw new Declined(use.line(), "cpp.nesting", Limits.NESTING);
      }
      Set<String> madeBy = new HashSet<>(item.madeBy());
      madeBy.add(use.text());
      count(madeBy.size(), use);
      List<Item> result = substitute(macro, arguments(macro, use, waiting), use, madeBy, depth);
      for (int i = result.size() - 1; i >= 0; i--) {
        waiting.push(result.get(i));
      }
    }
    return done;
  }

  private Map<String, List<Item>> arguments(Macro macro, Token use, Deque<Item> waiting) {
    List<String> parameters = macro.parameters();
    if (parameters == null) {
      return Map.of();
    }
    List<List<Item>> given = new ArrayList<>(List.of(new ArrayList<>()));
    waiting.pop();
    for (int depth = 0; ; ) {
      Item item = waiting.poll();
      if (item == null) {
        throw Declined.error(use.line(), "error.unclosed", Quote.of("("));
      }
      count(1, use);
      depth += item.token().is("(") ? 1 : item.token().is(")") ? -1 : 0;
      if (depth < 0) {
        break;
      }
      if (depth == 0
          && item.token().is(",")
          && !(macro.takesRest() && given.size() == parameters.size())) {
        given.add(new ArrayList<>());
      } else {
        given.get(given.size() - 1).add(item);
      }
    }
    if (macro.takesRest() && given.size() == parameters.size() - 1) {
      given.add(List.of());
    }
    if (given.size() != Math.max(1, parameters.size())) {
      throw Declined.error(use.line(), "error.arguments", Quote.of(use.text()));
    }
    Map<String, List<Item>> byParameter = new HashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      byParameter.put(parameters.get(i), given.get(i));
    }
    return byParameter;
  }

  private List<Item> substitute(
      Macro macro, Map<String, List<Item>> arguments, Token use, Set<String> madeBy, int depth) {
    List<Token> body = macro.body();
    List<Item> result = new ArrayList<>();
    boolean lastWasEmpty = true;
    for (int i = 0; i < body.size(); i++) {
      boolean isPasted = body.get(i).is("##") && i + 1 < body.size();
      Token token = body.get(isPasted ? ++i : i);
      List<Item> argument = arguments.get(token.text());
      List<Item> part = new ArrayList<>();
      if (token.is("#") && i + 1 < body.size() && arguments.containsKey(body.get(i + 1).text())) {
        part.add(new Item(quote(requireNonNull(arguments.get(body.get(++i).text())), use), madeBy));
      } else if (argument == null) {
        part.add(new Item(token.at(use), madeBy));
      } else {
        boolean asWritten = isPasted || (i + 1 < body.size() && body.get(i + 1).is("##"));
        count(argument.size(), use);
        for (Item item : asWritten ? argument : expand(argument, depth + 1)) {
          // A name that was passed over inside its own macro stays so.
          part.add(
              item.madeBy().contains(item.token().text()) ? item : new Item(item.token(), madeBy));
        }
      }
      count(1 + part.size(), use);
      boolean isEmpty = part.isEmpty();
      if (isPasted && !lastWasEmpty) {
        paste(result, part, use);
      }
      result.addAll(part);
      lastWasEmpty = isEmpty && (lastWasEmpty || !isPasted);
    }
    return result;
  }

  /** Joins the last token of {@code left} to the first of {@code right}. */
  private void paste(List<Item> left, List<Item> right, Token use) {
    Item last = left.get(left.size() - 1);
    if (last.token().is(",")) {
      // g++ drops the comma of ", ##__VA_ARGS__" when there is no rest.
      left.subList(left.size() - (right.isEmpty() ? 1 : 0), left.size()).clear();
    } else if (!right.isEmpty()) {
      String text = last.token().text() + right.remove(0).token().text();
      count(text.length(), use);
      List<Token> joined = Lexer.tokens(text);
      if (joined.size() != 2) {
        throw new Declined(use.line(), "cpp.unknown", Quote.of("##"));
      }
      left.set(left.size() - 1, new Item(use.as(joined.get(0).kind(), text), last.madeBy()));
    }
  }

  private Token quote(List<Item> argument, Token use) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < argument.size(); i++) {
      Token token = argument.get(i).token();
      count(token.text().length(), use);
      text.append(i > 0 && argument.get(i - 1).token().end() != token.start() ? " " : "");
      text.append(token.text().replace("\\", "\\\\").replace("\"", "\\\""));
    }
    return use.as(Token.Kind.STRING, "\"" + text + "\"");
  }

  private void count(int tokens, Token use) {
    made += tokens;
    fuel.burnReading(10L * tokens, use.line());
    if (made > Limits.MACRO_TOKENS) {
      throw new Declined(use.line(), "cpp.macros", Limits.MACRO_TOKENS);
    }
  }
}
