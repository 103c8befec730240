package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.SourceText;
import java.util.ArrayList;
import java.util.List;

/** Takes out what keeps Luogu from running a program at all. No line is added or removed. */
public final class Unblocking {
  private Unblocking() {}

  public static String withoutPragmas(String source) {
    SourceText text = new SourceText(source);
    List<Splice> splices = new ArrayList<>();
    for (int i = 0; i < text.tokens.size(); i++) {
      if (text.at(i).is("#") && text.at(i + 1).is("pragma") && text.at(i + 3).is("optimize")) {
        splices.add(Splice.before(text.at(i), "// "));
      }
    }
    return new Edit(splices).applyTo(source);
  }

  /** Each file becomes standard input or output. {@code lines} are those that have opened one. */
  public static String withoutFiles(String source, List<Integer> lines) {
    SourceText text = new SourceText(source);
    List<Splice> splices = new ArrayList<>();
    for (int i = 0; i < text.tokens.size(); i++) {
      Token token = text.at(i);
      int close = text.closing(i + 1);
      if (token.is("freopen") && text.at(i + 1).is("(")) {
        boolean hasLineToItself =
            token.startsLine()
                && text.at(close + 1).is(";")
                && text.at(close + 2).startsLine()
                && text.at(close).line() == token.line()
                && !text.at(i - 1).is(")");
        if (lines.contains(token.line()) || isInDirective(text, token)) {
          splices.add(
              hasLineToItself
                  ? Splice.before(token, "// ")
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
          && !isInDirective(text, token)) {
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
        splices.add(new Splice(text.at(i - 1).start(), text.at(text.closing(i + 2)).end(), ""));
      }
    }
    return new Edit(splices).applyTo(source);
  }

  private static boolean isInDirective(SourceText text, Token token) {
    return text.at(text.onLine(token.line())[0]).is("#");
  }
}
