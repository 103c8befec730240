package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Elements;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;

/** Moves text between Java and a program's strings. Its characters are bytes, up to 255. */
public final class Texts {
  /** Gives a value's text. */
  public interface Reader {
    String read(Machine m);
  }

  private Texts() {}

  public static boolean isText(Type type) {
    return type.is("string")
        || ((type.kind == Type.Kind.POINTER || type.isPlainArray()) && type.element() == Type.CHAR);
  }

  /** For a string, a char* or a char. */
  public static Reader reader(Value value, int line) {
    Code read = value.read();
    if (value.type().is("string")) {
      return m -> ofString(m, read.run(m));
    }
    if (isText(value.type())) {
      return m -> ofPointer(m, read.run(m));
    }
    if (value.type().isInteger()) {
      return m -> String.valueOf((char) (read.run(m) & 0xFF));
    }
    throw Declined.types(line, value.type() + " → string");
  }

  static String ofPointer(Machine m, long start) {
    StringBuilder text = new StringBuilder();
    for (long c = m.load(start); c != 0; c = m.load(start + text.length())) {
      m.spend(2);
      text.append((char) (c & 0xFF));
    }
    return text.toString();
  }

  static String ofString(Machine m, long string) {
    return ofCells(m, Elements.start(m, string), Elements.count(m, string, Type.CHAR));
  }

  static String ofCells(Machine m, long start, long length) {
    long count = Math.max(0, length);
    m.spend(4 + 2 * count);
    m.use(count / 8);
    char[] text = new char[(int) count];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) (m.load(start + i) & 0xFF);
    }
    return new String(text);
  }

  /** Writes the characters, with no 0 after them. */
  public static void write(Machine m, long start, String text) {
    m.spend(2L * text.length());
    for (int i = 0; i < text.length(); i++) {
      m.store(start + i, (byte) text.charAt(i));
    }
  }

  public static void assign(Machine m, long string, String text) {
    write(
        m,
        Elements.splice(
            m, string, Type.CHAR, 0, Elements.count(m, string, Type.CHAR), text.length()),
        text);
  }

  /** The address of a new C string. */
  public static long pointerTo(Machine m, String text) {
    long start = m.address(m.allocate(text.length() + 1L, null));
    write(m, start, text + '\0');
    return start;
  }

  static Value string(Type string, Reader reader) {
    return Context.temporary(string, (m, at) -> assign(m, at, reader.read(m)));
  }
}
