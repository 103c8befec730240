package dev.pawnpaths.cpp.compile;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Routine;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.syntax.Headers;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import dev.pawnpaths.cpp.syntax.Token;
import dev.pawnpaths.cpp.syntax.TypeParser;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a type as it is written into the type that it is. */
final class TypeResolver {
  private static final Map<String, Type> NAMED = new HashMap<>();

  static {
    name(Type.VOID, "void");
    name(Type.BOOL, "bool", "_Bool");
    name(Type.CHAR, "char", "signed char", "int8_t");
    name(Type.UNSIGNED_CHAR, "unsigned char", "uint8_t");
    name(Type.SHORT, "short", "int16_t");
    name(Type.UNSIGNED_SHORT, "unsigned short", "uint16_t");
    name(Type.INT, "int", "int32_t");
    name(Type.UNSIGNED, "unsigned int", "uint32_t", "uint");
    name(
        Type.PLAIN_LONG,
        "long",
        "int64_t",
        "__int64_t",
        "ssize_t",
        "ptrdiff_t",
        "intmax_t",
        "int_fast64_t");
    name(Type.SIZE, "unsigned long", "uint64_t", "size_t", "ulong", "uint_fast64_t");
    name(Type.LONG, "long long");
    name(Type.UNSIGNED_LONG, "unsigned long long");
    name(Type.INT128, "__int128", "__int128_t");
    name(Type.LONG_DOUBLE, "long double");
    name(Type.FLOAT, "float");
    name(Type.DOUBLE, "double");
    name(Type.FILE, "FILE");
    name(Type.INPUT, "istream", "ifstream");
    name(Type.OUTPUT, "ostream", "ofstream");
  }

  private final Compiler compiler;

  TypeResolver(Compiler compiler) {
    this.compiler = compiler;
  }

  private static void name(Type type, String... names) {
    for (String name : names) {
      NAMED.put(name, type);
    }
  }

  static boolean isAuto(TypeName name) {
    return name.form() == TypeName.Form.NAMED
        ? name.token().is("auto")
        : name.form() != TypeName.Form.DECLTYPE && isAuto(name.part());
  }

  /**
   * A reference is resolved as what it stands for. An array may have a variable length only where
   * there is a list of {@code lengths}, which gets the code that works that length out.
   */
  Type resolve(TypeName name, @Nullable List<Machine.Code> lengths) {
    int line = name.token().line();
    return compiler.step(
        line,
        () ->
            switch (name.form()) {
              case NAMED -> named(name);
              case REFERENCE -> resolve(name.part(), lengths);
              case POINTER -> {
                Type to = resolve(name.part(), lengths);
                yield name.part().form() == TypeName.Form.FUNCTION
                    ? to
                    : compiler.types.pointer(to);
              }
              case ARRAY -> array(resolve(name.part(), lengths), name.size(), lengths);
              case FUNCTION -> function(name);
              case DECLTYPE -> compiler.expression(requireNonNull(name.size())).type();
              case ITERATOR -> {
                Type container = resolve(name.part(), null);
                yield container.kind == Type.Kind.NODES
                    ? compiler.types.iterator(container)
                    : compiler.types.pointer(container.element());
              }
            });
  }

  /** As a parameter, an array is a pointer, so its first length does not matter. */
  Type parameter(TypeName name, @Nullable List<Machine.Code> lengths) {
    if (name.form() == TypeName.Form.ARRAY) {
      Type element = resolve(name.part(), lengths);
      if (name.part().form() == TypeName.Form.ARRAY && name.part().size() == null) {
        throw Declined.error(name.token().line(), "error.innerSize");
      }
      return compiler.types.pointer(element);
    }
    Type type = resolve(name, lengths);
    return type.isPlainArray() && !name.isReference()
        ? compiler.types.pointer(type.element())
        : type;
  }

  /** A stream is only a handle here, so a reference to one is passed as the stream itself. */
  static boolean isReference(TypeName name, Type type) {
    return name.isReference() && type.kind != Type.Kind.STREAM;
  }

  private Type function(TypeName name) {
    List<Type> parts = new ArrayList<>();
    BitSet references = new BitSet();
    for (TypeName part : name.parts()) {
      Type type = parameter(part, null);
      references.set(parts.size(), isReference(part, type));
      parts.add(type);
    }
    return compiler.types.function(parts, references, compiler.line);
  }

  private Type array(Type element, @Nullable Expr size, @Nullable List<Machine.Code> lengths) {
    int line = compiler.line;
    if (element.isPlainArray() && element.length == Type.VARIABLE && element.lengthSlot < 0) {
      throw Declined.error(line, "error.innerSize");
    }
    if (size == null) {
      return compiler.types.variableArray(element, -1, line);
    }
    Value length = compiler.expression(size);
    if (!length.type().isInteger()) {
      throw length.isPlain()
          ? Declined.error(line, "error.size", length.type().toString())
          : Declined.types(line, "[" + length.type() + "]");
    }
    if (length.constant() != null && !element.hasVariableSize) {
      return compiler.types.array("[]", element, length.constant(), line);
    }
    Routine routine = compiler.scope.routine;
    if (lengths == null || routine == null) {
      throw hasVariable(size)
          ? Declined.error(line, "error.notConstant")
          : Declined.lacking(line, "cpp.notConstant");
    }
    int slot = compiler.layout.lengths++;
    routine.hasVariableLengths = true;
    Machine.Code read = length.read();
    lengths.add(
        m -> {
          m.spend(size.size());
          long value = read.run(m);
          if (value < 0 || value > Limits.ARRAY) {
            throw new Declined(line, "cpp.arraySize", Limits.ARRAY);
          }
          m.lengths[slot] = (int) value;
          return Routine.NEXT;
        });
    return compiler.types.variableArray(element, slot, line);
  }

  private boolean hasVariable(Expr size) {
    Scope scope =
        size.kind() == Expr.Kind.NAME ? compiler.scope.declaring(size.token().text()) : null;
    TypeName written = scope == null ? null : scope.written.get(size.token().text());
    return (written != null && !written.isConst())
        || (size.kind() != Expr.Kind.SIZEOF && size.parts().stream().anyMatch(this::hasVariable));
  }

  /** The type that the library has given this name, if it has and we know it. */
  @Nullable Type ofLibrary(Token name) {
    return compiler.names.isAlsoOfLibrary(name)
        ? NAMED.getOrDefault(name.text(), Type.UNKEPT)
        : null;
  }

  private Type named(TypeName name) {
    int line = compiler.line;
    Token token = name.token();
    String word = TypeParser.withoutStd(token.text());
    Type known = compiler.scope.type(token.text());
    if (known != null) {
      Scope members = compiler.members.get(known);
      boolean isDefinition = members != null && members.line == token.line();
      if (known == compiler.globals.types.get(token.text()) && !isDefinition) {
        compiler.names.use(token, false);
      }
      return known;
    }
    Scope declaring = compiler.scope.declaring(token.text());
    if (declaring != null && declaring.lacking.containsKey(token.text())) {
      throw declaring.lacking.get(token.text());
    }
    if (Headers.entry("std::" + word) != null || Headers.entry("::" + word) != null) {
      compiler.names.requireOfLibrary(token, Names.Use.TYPE);
    } else if (word.equals("_Bool") && compiler.isCpp) {
      throw Declined.error(line, "error.notType", Quote.of(word)).as(Declined.Kind.ONLY_C);
    }
    if (NAMED.containsKey(word)) {
      return NAMED.get(word);
    }
    List<Type> parts = new ArrayList<>();
    for (TypeName part : name.parts()) {
      Type type = resolve(part, null);
      if (type.hasVariableSize || type.kind == Type.Kind.VOID) {
        throw Declined.types(line, type);
      }
      parts.add(type);
    }
    Types types = compiler.types;
    return switch (word + " " + parts.size()) {
      case "string 0" -> types.string;
      case "vector 1" ->
          types.container(
              Type.Kind.SEQUENCE, word, parts.get(0) == Type.BOOL ? 40 : 24, parts, line);
      case "queue 1", "stack 1", "deque 1" ->
          types.container(Type.Kind.NODES, word, 80, parts, line);
      case "set 1", "unordered_set 1" ->
          types.container(Type.Kind.NODES, word, word.equals("set") ? 48 : 56, parts, line);
      case "map 2", "unordered_map 2" ->
          types.container(
              Type.Kind.NODES,
              word,
              word.equals("map") ? 48 : 56,
              List.of(types.pair(parts.get(0), parts.get(1), line)),
              line);
      case "pair 2" -> types.pair(parts.get(0), parts.get(1), line);
      case "array 1" ->
          types.array(word, parts.get(0), array(parts.get(0), name.size(), null).length, line);
      case "bitset 0" ->
          types.array(word, Type.BOOL, array(Type.BOOL, name.size(), null).length, line);
      case "function 1" -> {
        if (parts.get(0).kind != Type.Kind.FUNCTION) {
          throw Declined.types(line, word + "<" + parts.get(0) + ">");
        }
        yield parts.get(0);
      }
      default -> throw Declined.unknown(line, word + (parts.isEmpty() ? "" : "<…>"));
    };
  }
}
