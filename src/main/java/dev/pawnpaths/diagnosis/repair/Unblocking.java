package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.SourceText;
import dev.pawnpaths.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes out what keeps the judge from running a program at all. There is no tree to work on yet.
 */
public final class Unblocking {
  /** A source, and how many of its lines have been changed. */
  public record Changed(String source, int lines) {}

  private static final int MAX_GUESSES = 4;

  private Unblocking() {}

  private static Changed changed(String source, List<Splice> splices) {
    Patch patch = new Patch(source).with(Edit.apart(Edit.Kind.REMOVAL, splices));
    return patch == null ? new Changed(source, 0) : new Changed(patch.laidOut(), patch.size());
  }

  /** What may mend this error, the likeliest first. */
  public static List<Changed> forError(String source, Declined error) {
    SourceText text;
    try {
      text = new SourceText(source);
    } catch (Declined unreadable) {
      return List.of();
    }
    Remedy remedy = error.remedy();
    List<Token> line =
        text.tokens.stream()
            .filter(token -> token.line() == error.line() && !token.is(""))
            .toList();
    if (line.isEmpty() || remedy == null) {
      return List.of();
    }
    String name = remedy.word();
    Token last = line.get(line.size() - 1);
    Splice wholeLine = new Splice(line.get(0).start(), last.end(), "");
    List<List<Splice>> ways =
        switch (remedy.way()) {
          case REMOVE_PRAGMAS -> List.of(pragmas(text));
          case ADD_HEADER ->
              List.of(
                  List.of(
                      Splice.at(text.lineStart(text.at(0).start()), "#include <" + name + ">\n")));
          case USE_STD ->
              List.of(List.of(Splice.at(afterIncludes(text), "using namespace std;\n")));
          case REPLACE_INCLUDE ->
              List.of(
                  List.of(wholeLine),
                  List.of(
                      new Splice(wholeLine.start(), wholeLine.end(), "#include <bits/stdc++.h>")));
          case INSERT ->
              List.of(List.of(Splice.at(last.end(), name)), List.of(Splice.at(last.start(), name)));
          case CLOSE_BRACE -> List.of(List.of(Splice.at(last.end(), "\n}")));
          case REMOVE_BRACE -> List.of(List.of(Splice.replacing(last, "")));
          case PLAIN_CHARACTERS ->
              List.of(
                  text.tokens.stream()
                      .filter(token -> token.kind() == Token.Kind.INVALID)
                      .map(token -> Splice.replacing(token, TypedText.ascii(token.text())))
                      .toList());
          case RENAME -> List.of(renaming(text, name, name + "_"));
          case CALL_IT_MAIN -> List.of(renaming(text, name, "main"));
          case RESULT_OF_MAIN -> List.of(List.of(Splice.replacing(line.get(0), name)));
          case RESPELL ->
              Stream.concat(
                      text.tokens.stream()
                          .filter(token -> token.kind() == Token.Kind.NAME)
                          .map(Token::text),
                      Stream.of(
                          "return",
                          "cout",
                          "cin",
                          "endl",
                          "printf",
                          "scanf",
                          "std",
                          "namespace",
                          "continue"))
                  .distinct()
                  .filter(other -> isSlipOf(name, other))
                  .limit(MAX_GUESSES)
                  .map(other -> renaming(text, name, other))
                  .toList();
        };
    return ways.stream()
        .map(splices -> changed(source, splices))
        .filter(each -> each.lines() > 0)
        .toList();
  }

  /** Whether they differ in one place, by a letter or by two that are swapped. */
  private static boolean isSlipOf(String typed, String meant) {
    int shorter = Math.min(typed.length(), meant.length());
    int start = 0;
    while (start < shorter && typed.charAt(start) == meant.charAt(start)) {
      start++;
    }
    int end = 0;
    while (start + end < shorter
        && typed.charAt(typed.length() - 1 - end) == meant.charAt(meant.length() - 1 - end)) {
      end++;
    }
    int differing = Math.max(typed.length(), meant.length()) - start - end;
    return differing > 0 && differing <= Math.min(2, shorter / 2);
  }

  private static List<Splice> renaming(SourceText text, String name, String other) {
    return IntStream.range(0, text.tokens.size())
        .filter(
            i ->
                text.at(i).is(name)
                    && !text.at(i - 1).text().matches("::|\\.")
                    && !(text.at(i - 1).is("<") && text.at(i - 2).is("include")))
        .mapToObj(i -> Splice.replacing(text.at(i), other))
        .toList();
  }

  private static int afterIncludes(SourceText text) {
    int at = 0;
    for (int i = 0; i < text.tokens.size(); i++) {
      at = text.at(i).is("include") ? i : at;
    }
    do {
      at++;
    } while (!text.at(at).startsLine());
    return text.lineStart(text.at(at).start());
  }

  public static String withoutPragmas(String source) {
    return changed(source, pragmas(new SourceText(source))).source();
  }

  private static List<Splice> pragmas(SourceText text) {
    return IntStream.range(0, text.tokens.size())
        .filter(
            i -> text.at(i).is("#") && text.at(i + 1).is("pragma") && text.at(i + 3).is("optimize"))
        .mapToObj(i -> Splice.at(text.at(i).start(), "// "))
        .toList();
  }

  /** Each file becomes standard input or output. {@code lines} are those that have opened one. */
  public static Changed withoutFiles(String source, List<Integer> lines) {
    SourceText text = new SourceText(source);
    List<Splice> splices = new ArrayList<>();
    for (int i = 0; i < text.tokens.size(); i++) {
      Token token = text.at(i);
      int close = text.partner(i + 1);
      if (token.is("freopen") && text.at(i + 1).is("(")) {
        boolean hasLineToItself =
            token.startsLine()
                && text.at(close + 1).is(";")
                && text.at(close + 2).startsLine()
                && text.at(close).line() == token.line()
                && !text.at(i - 1).is(")");
        if (lines.contains(token.line()) || text.isInDirective(i)) {
          splices.add(
              hasLineToItself
                  ? Splice.at(token.start(), "// ")
                  : new Splice(token.start(), text.at(close).end(), "(void) 0"));
        }
      } else if (token.is("fopen") && text.at(i + 1).is("(")) {
        splices.add(
            new Splice(
                token.start(),
                text.at(close).end(),
                text.at(close - 1).text().startsWith("\"r") ? "stdin" : "stdout"));
      } else if (token.text().matches("[io]fstream")
          && text.at(i + 1).kind() == Token.Kind.NAME
          && !text.isInDirective(i)) {
        boolean isInput = token.is("ifstream");
        String std = text.at(i - 1).is("::") ? "std::" : "";
        int end = text.next(i, ";") - 1;
        if (text.at(i + 1).is(isInput ? "cin" : "cout") && std.isEmpty()) {
          splices.add(new Splice(token.start(), text.at(end + 1).end(), ""));
          continue;
        }
        splices.add(
            new Splice(
                token.start(),
                text.at(end).end(),
                (isInput ? "istream &" : "ostream &")
                    + text.at(i + 1).text()
                    + " = "
                    + std
                    + (isInput ? "cin" : "cout")));
      } else if (token.is(".")
          && text.at(i + 1).text().matches("open|close")
          && text.at(i + 2).is("(")) {
        splices.add(new Splice(text.at(i - 1).start(), text.at(text.partner(i + 2)).end(), ""));
      }
    }
    return changed(source, splices);
  }
}
