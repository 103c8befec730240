package dev.pawnpaths.cpp.compile;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Remedy;
import dev.pawnpaths.cpp.syntax.Headers;
import dev.pawnpaths.cpp.syntax.Includes;
import dev.pawnpaths.cpp.syntax.Includes.Presence;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.syntax.TypeParser;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The rules between a program's names and the library's. A name is an error only if it is one in
 * every version of g++, and is accepted only if the version that we follow accepts it.
 */
final class Names {
  /** How a name is used, which tells whether the library's could have been meant. */
  enum Use {
    VALUE,
    CALL,
    /** With an argument of one of the library's types. C++ then looks in std by itself. */
    CALL_IN_STD,
    TYPE
  }

  private static final Pattern MANIPULATOR =
      Pattern.compile(
          "end[ls]|ws|flush\\w*|dec|hex|oct|fixed|scientific|\\w+float|left|right|internal"
              + "|(?:no)?(?:boolalpha|show\\w+|skipws|uppercase|unitbuf|emit_on_flush)");

  private final Compiler compiler;
  private final Includes includes;

  /** The line of each name at the top level, also of those that have not been reached yet. */
  private final Map<String, Integer> globalLines = new HashMap<>();

  /** We merge these with the top level, so with any of them we cannot tell which names clash. */
  private final Set<String> namespaces = new HashSet<>();

  /** The words of the statements that we could not read. */
  final Set<String> passedOver = new HashSet<>();

  Names(Compiler compiler, Includes includes) {
    this.compiler = compiler;
    this.includes = includes;
  }

  void survey(List<Stmt> parts) {
    for (Stmt part : parts) {
      if (part instanceof Stmt.Block block) {
        survey(block.parts());
      } else if (part instanceof Stmt.Namespace namespace) {
        namespaces.add(namespace.token().text());
        survey(namespace.parts());
      } else if (!(part instanceof Stmt.Using)) {
        globalLines.putIfAbsent(part.token().text(), part.token().line());
      }
    }
  }

  void using(Stmt.Using using) {
    Token name = using.token();
    if (!name.is("std")
        && !namespaces.contains(name.text())
        && (using.isNamespace() || compiler.scope.declaring(name.text()) == null)) {
      try {
        requireOfLibrary(name, Use.VALUE);
      } catch (Declined declined) {
        declined.unlessLacking();
      }
    } else if (name.is("std") && !using.isNamespace()) {
      throw Declined.error(name.line(), "error.expected", Quote.of("namespace"), Quote.of("using"));
    }
    // The table has no names of the library's other namespaces.
    includes.hasStrange |=
        using.isNamespace() && !name.is("std") && !namespaces.contains(name.text());
    compiler.scope.usings.putIfAbsent(TypeParser.withoutStd(name.text()), name.line());
  }

  /** Whether the name, with no {@code std::}, also means the library's name in std. */
  private boolean looksInStd(String name, int line) {
    for (Scope scope = compiler.scope; scope != null; scope = scope.parent) {
      if (Math.min(
              scope.usings.getOrDefault("std", line + 1), scope.usings.getOrDefault(name, line + 1))
          <= line) {
        return true;
      }
    }
    return false;
  }

  /** Whether the library has a function of this name, which competes with the program's own. */
  boolean isAlsoOfLibrary(Token name) {
    return compiler.isCpp
        && (includes.presence("::" + name.text(), name.line()) != Presence.NEVER
            || (looksInStd(name.text(), name.line())
                && includes.presence("std::" + name.text(), name.line()) != Presence.NEVER));
  }

  /** Throws unless the library has declared a name that the program has not. */
  void requireOfLibrary(Token token, Use use) {
    int line = token.line();
    boolean hasStd = token.text().startsWith("std::");
    String written = TypeParser.withoutStd(token.text()).replaceFirst("^::", "");
    String name = written.contains("::") ? written.substring(0, written.indexOf("::")) : written;
    boolean isInStd = hasStd || use == Use.CALL_IN_STD || looksInStd(name, line);
    List<String> own = hasStd ? List.of() : List.of("::" + name, "#" + name, "#" + name + "()");
    Presence presence = isInStd ? includes.presence("std::" + name, line) : Presence.NEVER;
    for (String key : own) {
      Presence other = includes.presence(key, line);
      presence = other.isAtLeast(presence) ? other : presence;
    }
    // Old versions of gcc let C call a function that no header has declared.
    if (presence.isAtLeast(Presence.LATER)
        || (!compiler.isCpp
            && Stream.of("::", "#").anyMatch(scope -> Headers.entry(scope + name) != null))) {
      return;
    }
    if (Headers.isReserved(name)
        || name.equals("this")
        || passedOver.contains(name)
        || includes.hasStrange
        || compiler.scope.type(name) != null
        || compiler.scope.declaring(name) != null) {
      throw Declined.unknown(line, written);
    }
    Message quoted = Quote.of(name);
    String key =
        Stream.concat(own.stream(), Stream.of("std::" + name))
            .filter(each -> Headers.homeOf(each) != null)
            .findFirst()
            .orElse("");
    String header = Headers.homeOf(key);
    if (presence == Presence.SOMETIMES) {
      throw new Declined(line, "cpp.someVersions", quoted);
    }
    if (!hasStd && globalLines.getOrDefault(name, 0) > line) {
      throw Declined.error(line, "error.later", quoted, globalLines.getOrDefault(name, 0));
    }
    // A variable that was never declared may have the name of a function by chance.
    boolean isMeant =
        hasStd || use != Use.VALUE || !written.equals(name) || compiler.library.isConstant(name);
    if (header == null || !isMeant) {
      throw Declined.error(
              line, use == Use.TYPE ? "error.notType" : "error.undeclared", Quote.of(token.text()))
          .mendedBy(Remedy.Way.RESPELL, token.text());
    }
    if (!isInStd && includes.presence("std::" + name, line) != Presence.NEVER) {
      throw Declined.error(line, "error.needsStd", quoted, name).mendedBy(Remedy.Way.USE_STD);
    }
    boolean isOfC = !key.startsWith("std::");
    String named =
        isOfC && !includes.hasCpp && header.startsWith("c") ? header.substring(1) + ".h" : header;
    Declined error =
        Declined.error(line, "error.needsHeader", quoted, named)
            .mendedBy(Remedy.Way.ADD_HEADER, named);
    throw isOfC && use != Use.VALUE && use != Use.TYPE ? error.as(Declined.Kind.LAX_C) : error;
  }

  /** Throws if the library has taken the name that the program gives to a variable or a type. */
  void declare(Token name, boolean isVariable) {
    String text = name.text();
    Presence asMacro = includes.presence("#" + text, name.line());
    if (asMacro.isAtLeast(Presence.USUALLY)) {
      // One in capitals stands for a number. Another may stand for a name, and do no harm.
      throw clash(
          name,
          text.equals(text.toUpperCase(Locale.ROOT)) ? asMacro : Presence.USUALLY,
          "error.clash",
          name.line());
    }
    Headers.Entry entry = Headers.entry("::" + text);
    Presence presence = includes.presence("::" + text, Integer.MAX_VALUE);
    if (entry == null
        || !compiler.scope.equals(compiler.globals)
        || !namespaces.isEmpty()
        || !presence.isAtLeast(Presence.USUALLY)) {
      return;
    }
    // A variable hides a struct. An alias or a variable may be declared again, as just what it is.
    if (isVariable ? entry.kind() != Headers.Kind.TYPE : entry.kind() != Headers.Kind.ALIAS) {
      boolean isSure = compiler.isCpp && entry.kind() != Headers.Kind.VARIABLE;
      throw clash(name, isSure ? presence : Presence.USUALLY, "error.clash", name.line());
    }
  }

  /** Throws if a use of the program's global name could also mean a name in std. */
  void use(Token name, boolean isFunction) {
    Headers.Entry entry = Headers.entry("std::" + name.text());
    if (entry == null || !namespaces.isEmpty() || !looksInStd(name.text(), name.line())) {
      return;
    }
    Presence presence = includes.presence("std::" + name.text(), name.line());
    boolean isOverload = isFunction && entry.kind() == Headers.Kind.FUNCTION;
    boolean isSameAlias =
        entry.kind() == Headers.Kind.ALIAS
            && compiler.globals.types.containsKey(name.text())
            && Headers.entry("::" + name.text()) != null;
    if (presence.isAtLeast(Presence.USUALLY) && !isOverload && !isSameAlias) {
      throw clash(
          name, presence, "error.ambiguous", globalLines.getOrDefault(name.text(), name.line()));
    }
  }

  /** For a call that fits the program's function exactly, and one of std's too. */
  void refuseTie(Token name, List<Scope.Overload> own, Type argument) {
    FunctionText text = own.get(0).text;
    boolean isTie =
        name.is("abs")
            ? text.templateNames().isEmpty()
                && argument.bytes >= Long.BYTES
                && argument != Type.INT128
                && !argument.isUnsigned
            : text.templateNames().size() == 1
                && text.parameters().stream()
                    .allMatch(each -> each.type().token().is(text.templateNames().get(0)));
    if (isTie && own.size() == 1 && namespaces.isEmpty() && looksInStd(name.text(), name.line())) {
      throw clash(
          name,
          includes.presence("std::" + name.text(), name.line()),
          "error.ambiguous",
          text.token().line());
    }
  }

  /** For an operand. Std's functions are templates, so only a manipulator can be one. */
  void refuseFunction(Token name) {
    Headers.Entry entry = Headers.entry("std::" + name.text());
    if (entry != null
        && entry.kind() == Headers.Kind.FUNCTION
        && Headers.entry("::" + name.text()) == null
        && !MANIPULATOR.matcher(name.text()).matches()
        && !passedOver.contains(name.text())
        && !globalLines.containsKey(name.text())) {
      throw Declined.error(name.line(), "error.undeclared", Quote.of(name.text()))
          .mendedBy(Remedy.Way.RESPELL, name.text());
    }
  }

  /** A header may have defined the struct, or only named it. */
  void defineStruct(Token name) {
    Headers.Entry entry = Headers.entry("::" + name.text());
    if (entry != null
        && entry.isType()
        && compiler.scope.equals(compiler.globals)
        && namespaces.isEmpty()
        && includes.presence("::" + name.text(), Integer.MAX_VALUE) != Presence.NEVER) {
      throw clash(name, Presence.USUALLY, "error.clash", name.line());
    }
  }

  private static Declined clash(Token name, Presence presence, String key, int declared) {
    return presence == Presence.ALWAYS
        ? Declined.error(name.line(), key, Quote.of(name.text()), declared)
            .mendedBy(Remedy.Way.RENAME, name.text())
        : new Declined(name.line(), "cpp.mayClash", Quote.of(name.text()));
  }

  /** For a name that its scope already has, from that line. */
  Declined twice(Token name, int firstLine) {
    Declined error = Declined.error(name.line(), "error.twice", Quote.of(name.text()), firstLine);
    if (compiler.scope.equals(compiler.globals) && !namespaces.isEmpty()) {
      return new Declined(name.line(), "cpp.unknown", Quote.of("namespace"));
    }
    // C may declare a global twice.
    return compiler.scope.equals(compiler.globals) && !compiler.isCpp
        ? error.as(Declined.Kind.UNSURE)
        : error;
  }
}
