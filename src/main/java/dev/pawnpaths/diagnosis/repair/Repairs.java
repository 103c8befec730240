package dev.pawnpaths.diagnosis.repair;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Observation;
import dev.pawnpaths.diagnosis.trace.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The edits that a finding calls for: a wider type, a larger or cleared array, a guard, or less
 * output.
 */
final class Repairs {
  /** Room for the judge's 21 points, a horse's jumps, and a margin. */
  private static final int ROOMY = 30;

  private static final Set<String> NARROW =
      Set.of("int", "short", "unsigned", "signed", "float", "double");

  private static final int MAX_ROW_TYPES = 40;

  private final SourceText text;

  Repairs(SourceText text) {
    this.text = text;
  }

  /** Where the name stands on the line that declares it, or -1. */
  private int declaration(@Nullable Origin origin) {
    return origin == null
        ? -1
        : Arrays.stream(text.onLine(origin.line()))
            .filter(i -> text.at(i).is(origin.name()))
            .findFirst()
            .orElse(-1);
  }

  /** The first token of the statement, or of the parameter, that holds this one. */
  private int statementStart(int index) {
    int start = index;
    for (int depth = 0; start > 0; start--) {
      Token before = text.at(start - 1);
      boolean endsBlock = before.is("}") && !text.at(start).is(",");
      depth -= SourceText.nesting(before);
      if (depth < 0
          || (depth == 0 && before.is(";"))
          || (depth == 1 && endsBlock)
          || (depth == 0 && text.at(start).startsLine() && isInDirective(start - 1))) {
        break;
      }
    }
    return start;
  }

  private boolean isInDirective(int index) {
    return text.at(text.onLine(text.at(index).line())[0]).is("#");
  }

  Edit widen(List<Finding> findings, @Nullable Origin table, int answerLine) {
    List<Splice> splices = new ArrayList<>();
    for (Finding finding : findings) {
      widen(declaration(finding.origin()), splices);
      prototypes(finding.origin()).forEach(name -> widen(name, splices));
      rowTypes(finding.origin())
          .forEach(i -> splices.add(Splice.replacing(text.at(i), "long long")));
    }
    if (findings.isEmpty()) {
      widen(declaration(table), splices);
    }
    for (int i : text.onLine(answerLine)) {
      if (text.at(i).kind() == Token.Kind.STRING) {
        splices.add(
            Splice.replacing(
                text.at(i), text.at(i).text().replaceFirst("%(?:[diu]|(?:\\.0)?l?[fg])", "%lld")));
      }
    }
    return new Edit(splices);
  }

  /** Wherever else a function of that name is declared. */
  private IntStream prototypes(@Nullable Origin origin) {
    return IntStream.range(1, text.tokens.size())
        .filter(
            i ->
                origin != null
                    && text.at(i).is(origin.name())
                    && text.at(i + 1).is("(")
                    && NARROW.contains(text.at(i - 1).text()));
  }

  /**
   * Each int that makes the table's rows, as in {@code f[i] = new int[m]} or {@code f.resize(n,
   * vector<int>(m))}.
   */
  private IntStream rowTypes(@Nullable Origin origin) {
    return IntStream.range(1, text.tokens.size())
        .filter(
            i ->
                origin != null
                    && text.at(i).is("int")
                    && (text.at(i - 1).text().matches("<|new")
                        || text.at(i + 1).is("*")
                        || text.at(i - 2).is("sizeof")))
        .limit(MAX_ROW_TYPES)
        .filter(
            i ->
                Arrays.stream(text.onLine(text.at(i).line()))
                    .anyMatch(other -> text.at(other).is(requireNonNull(origin).name())));
  }

  /** A name among others gets a declaration of its own, so that scanf still fits those. */
  private void widen(int name, List<Splice> splices) {
    if (name < 0) {
      return;
    }
    int start = statementStart(name);
    int end = text.next(name, ",", ";");
    boolean isFunction =
        text.at(name + 1).is("(") && !text.at(name - 1).is(">") && !text.at(name - 1).is(">>");
    if (text.at(name - 1).is(",") && !text.at(start - 1).is("(")) {
      splices.add(
          Splice.replacing(
              text.at(name - 1),
              "; long long" + (text.at(name - 1).end() == text.at(name).start() ? " " : "")));
    } else {
      boolean isSimple =
          !text.between(start, name).contains("<") && !text.between(start, name).contains("*");
      int first = isSimple ? name - 1 : start;
      while (isSimple && NARROW.contains(text.at(first - 1).text())) {
        first--;
      }
      if (isSimple) {
        splices.add(new Splice(text.at(first).start(), text.at(name - 1).end(), "long long"));
      }
      for (int i = start; !isSimple && i < (isFunction ? name : end); i++) {
        if (NARROW.contains(text.at(i).text())) {
          splices.add(Splice.replacing(text.at(i), "long long"));
        }
      }
    }
    if (!isFunction
        && text.at(end).is(",")
        && text.at(start).is("int")
        && !text.at(start - 1).is("(")) {
      splices.add(
          Splice.replacing(
              text.at(end), "; int" + (text.at(end).end() == text.at(end + 1).start() ? " " : "")));
    }
  }

  Edit enlarge(List<Finding> findings) {
    List<Splice> splices = new ArrayList<>();
    for (Finding finding : findings) {
      int name = finding.value() < 0 ? -1 : declaration(finding.origin());
      for (int open = name + 1; name >= 0 && text.at(open).is("["); open = text.closing(open) + 1) {
        Token last = text.at(text.closing(open) - 1);
        boolean isNumber = text.closing(open) == open + 2 && last.text().matches("\\d{1,6}");
        if (!isNumber || Integer.parseInt(last.text()) < ROOMY) {
          splices.add(isNumber ? Splice.replacing(last, "" + ROOMY) : Splice.after(last, " + 5"));
        }
      }
    }
    return new Edit(splices);
  }

  Edit clear(Finding finding) {
    int name = declaration(finding.origin());
    int end = name < 0 ? -1 : text.next(name, ",", ";", "=");
    if (name < 0 || text.at(end).is("=") || text.at(end).is(")")) {
      return Edit.of();
    }
    boolean isArray = text.at(name + 1).is("[");
    // Not every compiler lets an array of variable length have a first value.
    boolean isFixed = IntStream.range(name + 1, end).mapToObj(text::at).allMatch(this::isConstant);
    if (!isArray || isFixed) {
      return Edit.of(Splice.after(text.at(end - 1), isArray ? " = {0}" : " = 0"));
    }
    boolean hasMemset =
        text.lineOf("bits", "/") + text.lineOf("cstring") + text.lineOf("string", ".", "h") != 0;
    return hasMemset
        ? Edit.of(
            Splice.after(
                text.at(text.next(name, ";")),
                " memset(%s, 0, sizeof %<s);".formatted(text.at(name).text())))
        : Edit.of();
  }

  /** In C, a const is no constant. */
  private boolean isConstant(Token token) {
    String name = token.text();
    int asConst = text.lineOf("const", "int", name, "=");
    return token.kind() != Token.Kind.NAME
        || text.lineOf("define", name) != 0
        || (text.lineOf("std") + text.lineOf("cstdio") != 0
            && Arrays.stream(text.onLine(asConst))
                .anyMatch(i -> text.at(i).is(name) && text.at(i + 2).kind() == Token.Kind.NUMBER));
  }

  /**
   * A write outside the array is not made, and a read there gives 0. With {@code testsOnly}, just
   * the reads that begin an if are guarded, which often guards its body too.
   */
  Edit guard(List<Finding> findings, boolean testsOnly) {
    List<Splice> splices = new ArrayList<>();
    for (Finding finding : findings) {
      Origin origin = finding.origin();
      for (int name : text.onLine(finding.line())) {
        if (origin != null
            && text.at(name).is(origin.name())
            && text.at(name + 1).is("[")
            && (!testsOnly || beginsTest(name))) {
          guard(
              name,
              testsOnly,
              findings.stream().filter(each -> origin.equals(each.origin())).toList(),
              splices);
        }
      }
    }
    return new Edit(splices);
  }

  private boolean beginsTest(int name) {
    return text.at(name - 1).is("(") && text.at(name - 2).is("if");
  }

  private void guard(int name, boolean isTest, List<Finding> findings, List<Splice> splices) {
    boolean goesBelow = findings.stream().anyMatch(each -> each.value() < 0);
    long length =
        findings.stream()
            .filter(each -> each.value() >= 0)
            .mapToLong(Finding::length)
            .min()
            .orElse(0);
    List<String> tests = new ArrayList<>();
    int end = name;
    boolean isWrite = false;
    for (; text.at(end + 1).is("["); end = text.closing(end + 1)) {
      String index = text.between(end + 2, text.closing(end + 1) - 1);
      isWrite =
          text.at(text.next(name, "=", ";", "+=")).is("=")
              && text.at(text.next(name, "=", ";", "+=") - 1).is("]")
              && isStatementStart(name);
      if (goesBelow
          && (index.contains("-")
              || index.contains("[")
              || (isWrite && !text.between(name, text.next(name, ";")).contains("-")))) {
        tests.add(index + " >= 0");
      }
      if (length > Input.MAX && (index.contains("+") || isWrite)) {
        tests.add(index + " < " + length);
      }
    }
    String test = String.join(" && ", tests);
    boolean isAssigned = text.at(end + 1).text().matches("=|[-+]=|\\+\\+");
    if (!tests.isEmpty() && isTest) {
      splices.add(Splice.before(text.at(name), test + " && "));
    } else if (!tests.isEmpty()
        && isAssigned
        && isStatementStart(name)
        && !text.at(text.next(name, ";") + 1).is("else")) {
      splices.add(Splice.before(text.at(name), "if (" + test + ") "));
    } else if (!tests.isEmpty() && !isAssigned) {
      splices.add(Splice.before(text.at(name), "(" + test + " ? "));
      splices.add(Splice.after(text.at(end), " : 0)"));
    }
  }

  private boolean isStatementStart(int index) {
    return Set.of(";", "{", "}", ")", "else").contains(text.at(index - 1).text());
  }

  /** Takes out the statements that print too much. On the answer's line, only the words go. */
  Edit silence(Observation seen) {
    List<Splice> splices = new ArrayList<>();
    for (int line : seen.extraLines()) {
      for (int i : text.onLine(line)) {
        Token token = text.at(i);
        if (line == seen.answerLine() && token.kind() == Token.Kind.STRING) {
          Matcher conversion = Pattern.compile("%\\w*[du](\\\\n)?").matcher(token.text());
          splices.add(
              Splice.replacing(
                  token,
                  "\""
                      + (conversion.find()
                          ? conversion.group().replace("I64", "ll").replaceFirst("\\d+", "")
                          : "")
                      + "\""));
        } else if (line != seen.answerLine() && SourceText.PRINTERS.contains(token.text())) {
          int start = text.at(i - 1).is("::") ? i - 2 : i;
          boolean isBody = text.at(start - 1).is(")") || text.at(start - 1).is("else");
          splices.add(
              new Splice(
                  text.at(start).start(), text.at(text.next(i, ";")).end(), isBody ? ";" : ""));
        }
      }
    }
    return new Edit(splices);
  }

  /** Prints 0 where it would print a negative mark. */
  Edit zeroForMark(int answerLine) {
    return zeroIf(answerLine, value -> value + " < 0");
  }

  /** Prints 0 where the horse controls the goal. A margin that is added to both does no harm. */
  Edit zeroForGoal(int answerLine) {
    List<String> names = text.inputNames();
    String test = "(N == X && M == Y) || (N - X) * (N - X) + (M - Y) * (M - Y) == 5";
    return names.size() != 4
        ? Edit.of()
        : zeroIf(
            answerLine,
            value ->
                Pattern.compile("[NMXY]")
                    .matcher(test)
                    .replaceAll(
                        name -> Matcher.quoteReplacement(names.get("NMXY".indexOf(name.group())))));
  }

  private Edit zeroIf(int answerLine, UnaryOperator<String> testOfValue) {
    for (int i : text.onLine(answerLine)) {
      if (text.at(i).is("<<")
          || (text.at(i).is(",") && text.at(i - 1).kind() == Token.Kind.STRING)) {
        int end = text.next(i + 1, "<<", ";", ",") - 1;
        String test = testOfValue.apply(text.between(i + 1, end));
        return Edit.of(
            Splice.before(text.at(i + 1), "(" + test + " ? 0 : "), Splice.after(text.at(end), ")"));
      }
    }
    return Edit.of();
  }
}
