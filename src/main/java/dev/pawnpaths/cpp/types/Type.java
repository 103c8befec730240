package dev.pawnpaths.cpp.types;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type, with its size as the judge has it and as we keep it. Each type is made only once. */
public final class Type {
  public enum Kind {
    VOID,
    INTEGER,
    FLOATING,
    POINTER,
    ARRAY,
    /** A pair too. */
    STRUCT,
    /** A vector or a string. Its one cell points to a block of its elements. */
    SEQUENCE,
    /**
     * A queue, stack, deque, set or map. Its one cell points to a list of blocks, one an element.
     */
    NODES,
    /** Of a set or a map. That of a sequence is a pointer. */
    ITERATOR,
    /** A lambda, a pointer to a function, or a std::function. */
    FUNCTION,
    STREAM,
    /** What only the compiler sees, such as a list in braces. */
    OTHER
  }

  /** {@code offset} counts cells. */
  public record Field(Origin origin, Type type, int offset) {}

  public static final Type VOID = new Type(Kind.VOID, "void", 1);
  public static final Type BOOL = new Type(Kind.INTEGER, "bool", 1);
  public static final Type CHAR = new Type(Kind.INTEGER, "char", 1);
  public static final Type UNSIGNED_CHAR = new Type(Kind.INTEGER, "unsigned char", 1);
  public static final Type SHORT = new Type(Kind.INTEGER, "short", 2);
  public static final Type UNSIGNED_SHORT = new Type(Kind.INTEGER, "unsigned short", 2);
  public static final Type INT = new Type(Kind.INTEGER, "int", 4);
  public static final Type UNSIGNED = new Type(Kind.INTEGER, "unsigned int", 4);

  public static final Type LONG = new Type(Kind.INTEGER, "long long", 8);

  /** These two differ from the long long ones only in their names, which max minds. */
  public static final Type PLAIN_LONG = new Type(Kind.INTEGER, "long", 8);

  public static final Type SIZE = new Type(Kind.INTEGER, "unsigned long", 8);

  /** These two are kept in 64 bits. A run in which that would lose anything is declined. */
  public static final Type INT128 = new Type(Kind.INTEGER, "__int128", 16);

  public static final Type LONG_DOUBLE = new Type(Kind.FLOATING, "long double", 16);

  public static final Type UNSIGNED_LONG = new Type(Kind.INTEGER, "unsigned long long", 8);
  public static final Type FLOAT = new Type(Kind.FLOATING, "float", 4);
  public static final Type DOUBLE = new Type(Kind.FLOATING, "double", 8);
  public static final Type NULL = new Type(Kind.OTHER, "nullptr", 8);

  /** A result of the library's that we do not keep. */
  public static final Type UNKEPT = new Type(Kind.OTHER, "…", 0);

  public static final Type FILE = new Type(Kind.OTHER, "FILE", 1);
  public static final Type BRACES = new Type(Kind.OTHER, "{…}", 0);
  public static final Type MANIPULATOR = new Type(Kind.OTHER, "manipulator", 8);
  public static final Type INPUT = new Type(Kind.STREAM, "istream", 8);
  public static final Type OUTPUT = new Type(Kind.STREAM, "ostream", 8);

  /** The length of an array that is known only when it is declared, or of {@code a[]}. */
  public static final int VARIABLE = -1;

  public final Kind kind;
  public final String name;
  public final boolean isUnsigned;

  /** What it points to or holds; or a function's result and parameters. */
  public List<Type> parts = List.of();

  /** Which of a function's {@link #parts} are references. */
  public BitSet references = new BitSet();

  public List<Field> fields = List.of();
  Map<String, Field> fieldsByName = Map.of();
  public long bytes;
  int alignment;

  /** For a struct, this is 0 until all its fields are known. */
  public int cells = 1;

  public int length;

  /** Whether it is an array whose own length, or an inner one, is variable. */
  public boolean hasVariableSize;

  /** Where the machine keeps a variable length, or -1. */
  public int lengthSlot = -1;

  /** Whether a copy must also copy what its cells point to. */
  public boolean holdsContainers;

  public Type(Kind kind, String name, int bytes) {
    this.kind = kind;
    this.name = name;
    this.bytes = bytes;
    alignment =
        Math.max(1, kind == Kind.INTEGER || kind == Kind.FLOATING ? bytes : Math.min(bytes, 8));
    isUnsigned = kind == Kind.INTEGER && name.startsWith("unsigned");
  }

  public @Nullable Field field(String fieldName) {
    return fieldsByName.get(fieldName);
  }

  public Type element() {
    return parts.get(0);
  }

  /** Whether it is the library's type of this name, such as "vector" or "string". */
  public boolean is(String family) {
    return name.equals(family);
  }

  public boolean isInteger() {
    return kind == Kind.INTEGER;
  }

  public boolean isNumber() {
    return kind == Kind.INTEGER || kind == Kind.FLOATING;
  }

  /**
   * Whether it is of the language itself, or is a stream or a manipulator. We know all that can be
   * done with such types, so what we refuse of them is an error.
   */
  public boolean isPlain() {
    return (kind == Kind.POINTER || isPlainArray())
        ? element().isPlain()
        : isNumber() || kind == Kind.VOID || kind == Kind.STREAM || this == MANIPULATOR;
  }

  /** An array of the language's own, and not a std::array or a bitset. */
  public boolean isPlainArray() {
    return kind == Kind.ARRAY && is("[]");
  }

  /** Whether it is a bitset or an array of them. We keep a bool for each bit. */
  public boolean holdsBits() {
    return is("bitset") || (kind == Kind.ARRAY && element().holdsBits());
  }

  /** A value of such a type is handled by its address. Any other fits a long. */
  public boolean isAggregate() {
    return kind == Kind.ARRAY || kind == Kind.STRUCT || kind == Kind.SEQUENCE || kind == Kind.NODES;
  }

  /** What an array holds, however many dimensions it has. */
  public Type innermost() {
    return kind == Kind.ARRAY ? element().innermost() : this;
  }

  /** Whether its numbers from 2⁶³ up are kept as negative ones. */
  public boolean isUnsignedLong() {
    return isUnsigned && bytes == 8;
  }

  /** The nearest integer of this type, by the wrapping that the judge's processor does. */
  public long wrap(long value) {
    int spare = Math.max(0, Long.SIZE - Byte.SIZE * (int) bytes);
    return isUnsigned ? value << spare >>> spare : value << spare >> spare;
  }

  @Override
  public String toString() {
    return switch (kind) {
      case POINTER -> element() + "*";
      case ARRAY -> element() + "[]";
      default -> name;
    };
  }
}
