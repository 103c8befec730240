package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Console;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Numbers;
import dev.pawnpaths.cpp.runtime.Stop;
import dev.pawnpaths.cpp.runtime.Trace;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** C's input and output. */
final class Stdio {
  private static final Pattern WINDOWS_COMMAND =
      Pattern.compile("(?i) *+(?:pause|cls|chcp|color|title)\\b[\\w ]*+");

  private final Context context;

  Stdio(Context context) {
    this.context = context;
  }

  @Nullable Value call(Arguments call) {
    Type file = context.types.pointer(Type.FILE);
    Code in = m -> Console.IN;
    Code out = m -> Console.OUT;
    return switch (call.name().replace("_unlocked", "")) {
      case "printf" -> printf(out, call, 0);
      case "fprintf" -> printf(call.as(0, file), call, 1);
      case "sprintf" -> sprintf(call);
      case "scanf" -> scanf(in, call, 0);
      case "fscanf" -> scanf(call.as(0, file), call, 1);
      case "puts" -> write(out, call.string(0), "\n");
      case "putchar" -> put(out, call.character(0));
      case "fputs" -> write(call.as(1, file), call.string(0), "");
      case "putc", "fputc" -> put(call.as(1, file), call.character(0));
      case "getchar", "getc", "fgetc" -> {
        Code source = call.all().isEmpty() ? in : call.as(0, file);
        yield Value.of(
            Type.INT,
            m -> {
              m.console.startReading(source.run(m), false);
              return m.console.read();
            });
      }
      case "fgets" -> fgets(call, call.as(2, file));
      case "fread", "fwrite" -> transfer(call, call.as(3, file));
      case "freopen" -> open(call, call.as(2, file));
      case "fopen" -> open(call, m -> m.console.newHandle());
      case "fclose" -> {
        Code handle = call.as(0, file);
        yield Value.of(
            Type.INT,
            m -> {
              m.console.close(handle.run(m));
              return 0;
            });
      }
      case "fflush", "setbuf", "setvbuf" -> Value.of(Type.INT, m -> 0);
      case "feof" -> Value.of(Type.INT, m -> m.console.sawEnd ? 1 : 0);
      case "system" -> system(call.string(0));
      case "exit", "assert" -> {
        boolean isExit = call.name().equals("exit");
        Code value = call.as(0, isExit ? Type.INT : Type.BOOL);
        yield Value.of(Type.VOID, m -> end(value.run(m), isExit));
      }
      default -> null;
    };
  }

  private Value open(Arguments call, Code target) {
    Texts.Reader name = call.string(0);
    Texts.Reader mode = call.string(1);
    return Value.of(
        context.types.pointer(Type.FILE),
        m -> {
          long handle = target.run(m);
          String letters = mode.read(m);
          if (!letters.matches("[rwa][bt]?")) {
            throw Declined.unknown(m.line, letters);
          }
          return m.console.open(handle, name.read(m), letters.startsWith("r")) ? handle : 0;
        });
  }

  private static long end(long value, boolean isExit) {
    if (isExit || value == 0) {
      throw new Stop(
          !isExit
              ? Trace.Ending.CRASH
              : (value & 0xFF) == 0 ? Trace.Ending.FINISHED : Trace.Ending.EXIT_CODE);
    }
    return 0;
  }

  /** The judge's shell does not have these Windows commands, and says so only on stderr. */
  private static Value system(Texts.Reader command) {
    return Value.of(
        Type.INT,
        m -> {
          m.spend(100);
          if (!WINDOWS_COMMAND.matcher(command.read(m)).matches()) {
            throw Declined.unknown(m.line, "system");
          }
          return 127 << 8;
        });
  }

  private static Value write(Code file, Texts.Reader text, String end) {
    return Value.of(Type.INT, m -> write(m, file.run(m), text.read(m) + end));
  }

  private static Value put(Code file, Texts.Reader character) {
    return Value.of(
        Type.INT,
        m -> {
          String text = character.read(m);
          write(m, file.run(m), text);
          return text.charAt(0);
        });
  }

  private static long write(Machine m, long file, String text) {
    m.console.write(file, false, text);
    return text.length();
  }

  private List<Value> rest(Arguments call, int format) {
    List<Value> values = new ArrayList<>();
    for (Value value : call.from(format + 1)) {
      values.add(context.decayed(value).loaded());
    }
    return values;
  }

  /** g++ works the arguments out from the last to the first. */
  private static long[] run(Machine m, List<Value> values) {
    long[] given = new long[values.size()];
    for (int i = given.length - 1; i >= 0; i--) {
      given[i] = values.get(i).code().run(m);
    }
    return given;
  }

  private Texts.Reader formatted(Arguments call, int at) {
    Texts.Reader format = call.string(at);
    List<Value> values = rest(call, at);
    return m -> {
      long[] given = run(m, values);
      return Format.printf(m, format.read(m), values, given);
    };
  }

  private Value printf(Code file, Arguments call, int at) {
    return write(file, formatted(call, at), "");
  }

  private Value sprintf(Arguments call) {
    Code buffer = call.as(0, context.types.pointer(Type.CHAR));
    Texts.Reader text = formatted(call, 1);
    return Value.of(
        Type.INT,
        m -> {
          String written = text.read(m);
          Texts.write(m, buffer.run(m), written + '\0');
          return written.length();
        });
  }

  private Value scanf(Code file, Arguments call, int at) {
    Texts.Reader format = call.string(at);
    List<Value> values = rest(call, at);
    return Value.of(
        Type.INT,
        m -> {
          long[] addresses = run(m, values);
          m.console.startReading(file.run(m), false);
          return scan(m, format.read(m), values, addresses);
        });
  }

  /** Gives how many values were stored, or -1 if the input ended before the first. */
  private static long scan(Machine m, String format, List<Value> targets, long[] addresses) {
    Console in = m.console;
    m.spend(40 + 20L * format.length());
    Matcher conversion = Format.CONVERSION.matcher(format);
    int stored = 0;
    for (int i = 0; i < format.length(); i++) {
      char c = format.charAt(i);
      boolean fits = true;
      if (Character.isWhitespace(c)) {
        in.skipSpace();
      } else if (c != '%') {
        fits = in.peek() == c && in.read() == c;
      } else if (conversion.find(i)
          && stored < targets.size()
          && conversion.group(1).matches("I?")) {
        i = conversion.end() - 1;
        fits = scanOne(m, conversion, targets.get(stored).type(), addresses[stored]);
        stored += fits ? 1 : 0;
      } else {
        throw new Declined(m.line, "cpp.undefined", "scanf(" + Quote.cut(format) + ")");
      }
      if (!fits) {
        return stored == 0 && in.peek() < 0 ? -1 : stored;
      }
    }
    return stored;
  }

  private static boolean scanOne(Machine m, Matcher conversion, Type pointer, long address) {
    if (pointer.isNumber()) {
      // The & is missing, so the number is taken for an address.
      throw new Stop(Trace.Ending.CRASH);
    }
    Type target = pointer.kind == Type.Kind.POINTER ? pointer.element().innermost() : pointer;
    String letter = conversion.group(5);
    long most =
        conversion.group(2).isEmpty() ? Long.MAX_VALUE : Long.parseLong(conversion.group(2));
    if (target == Type.CHAR && (letter.equals("s") || conversion.group().equals("%c"))) {
      if (letter.equals("s")) {
        m.console.skipSpace();
      }
      String text =
          m.console.readWhile(
              c -> letter.equals("c") || !Character.isWhitespace(c), letter.equals("c") ? 1 : most);
      Texts.write(m, address, text + (letter.equals("s") && !text.isEmpty() ? "\0" : ""));
      return !text.isEmpty();
    }
    boolean isFloating =
        letter.equals("f") && target == (conversion.group(4) == null ? Type.FLOAT : Type.DOUBLE);
    boolean isInteger =
        !letter.isEmpty()
            && "diu".contains(letter)
            && target.isInteger()
            && target != Type.INT128
            && Format.integerType(conversion).bytes <= target.bytes;
    if (!isFloating && !isInteger) {
      throw new Declined(m.line, "cpp.format", conversion.group(), target.toString());
    }
    Long number = m.console.readNumber(most);
    if (number != null && isFloating) {
      m.store(
          address,
          Numbers.bits(target == Type.FLOAT ? (float) (long) number : (double) (long) number));
    } else if (number != null) {
      // A narrow conversion writes only the low bytes of a wider variable.
      long bits = Byte.SIZE * Format.integerType(conversion).bytes;
      long low = bits == Long.SIZE ? -1 : (1L << bits) - 1;
      long old = bits == Byte.SIZE * target.bytes ? 0 : m.load(address);
      // What was never set has garbage in its high bytes too.
      long high = (old != 0 && old == m.garbage && m.peek(address) == 0 ? old << bits : old) & ~low;
      m.store(address, target.wrap(high | (number & low)));
    }
    return number != null;
  }

  private Value fgets(Arguments call, Code file) {
    Type pointer = context.types.pointer(Type.CHAR);
    Code buffer = call.as(0, pointer);
    Code size = call.number(1);
    return Value.of(
        pointer,
        m -> {
          m.console.startReading(file.run(m), false);
          long room = size.run(m) - 1;
          String line = m.console.readWhile(c -> c != '\n', room);
          line += m.console.readWhile(c -> c == '\n', Math.min(1, room - line.length()));
          long start = buffer.run(m);
          Texts.write(m, start, line.isEmpty() ? "" : line + '\0');
          return line.isEmpty() ? 0 : start;
        });
  }

  /** fread or fwrite. */
  private Value transfer(Arguments call, Code file) {
    Value buffer = call.pointer(0);
    if (buffer.type().element() != Type.CHAR) {
      throw call.mismatch();
    }
    Code start = buffer.read();
    Code size = call.number(1);
    Code count = call.number(2);
    return Value.of(
        Type.SIZE,
        m -> {
          long handle = file.run(m);
          long times = count.run(m);
          long each = size.run(m);
          long address = start.run(m);
          if (call.name().startsWith("fwrite")) {
            write(m, handle, Texts.ofCells(m, address, Math.min(each * times, Limits.OUTPUT + 1)));
            return times;
          }
          m.console.startReading(handle, false);
          String text = m.console.readWhile(c -> true, each * times);
          Texts.write(m, address, text);
          return text.length() / Math.max(1, each);
        });
  }
}
