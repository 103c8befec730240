package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.limits.Limits;
import dev.pawnpaths.cpp.runtime.Block;
import dev.pawnpaths.cpp.runtime.Machine;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Memory;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * malloc, memset and their kin. They count bytes, which the type of their pointer turns into cells.
 */
final class RawMemory {
  private final Context context;

  RawMemory(Context context) {
    this.context = context;
  }

  @Nullable Value call(Arguments call) {
    return switch (call.signature()) {
      case "malloc/1" -> allocate(call.number(0), m -> 1, false);
      case "calloc/2" -> allocate(call.number(0), call.number(1), true);
      case "free/1" -> free(call);
      case "memset/3" -> memset(call);
      case "memcpy/3", "memmove/3" -> memcpy(call);
      case "strlen/1" -> {
        Texts.Reader text = call.string(0);
        yield Value.of(Type.SIZE, m -> text.read(m).length());
      }
      default -> null;
    };
  }

  private Value allocate(Code count, Code size, boolean areZero) {
    return Value.of(
        context.types.pointer(Type.VOID),
        m -> {
          Block block = m.allocate(0, null);
          long each = size.run(m);
          long times = count.run(m);
          if (Math.min(each, times) < 0 || (double) each * times > 8.0 * Limits.ARRAY) {
            throw new Declined(m.line, "cpp.arraySize", Limits.ARRAY);
          }
          block.attachment = new Block.Bytes(each * times, areZero);
          return m.address(block);
        });
  }

  private Value free(Arguments call) {
    Code pointer = call.pointer(0).read();
    return Value.of(
        Type.VOID,
        m -> {
          long address = pointer.run(m);
          Block block = m.block(address);
          if (address != 0 && (block.isGone || block.type == null || Block.cell(address) != 0)) {
            throw new Declined(m.line, "cpp.gone");
          }
          if (address != 0) {
            Memory.free(block);
          }
          return 0;
        });
  }

  /** The cells in so many bytes of this type. A part of a number cannot be set. */
  private static long cells(Machine m, Type unit, long bytes) {
    if (bytes < 0 || bytes % unit.bytes != 0) {
      throw new Declined(m.line, "cpp.bytes", bytes, unit.toString(), unit.bytes);
    }
    return Math.min(bytes / unit.bytes, Limits.ARRAY + 1L) * unit.cells;
  }

  private static Type unit(Arguments call, int index) {
    Type unit = call.pointer(index).type().element().innermost();
    if (unit.holdsContainers) {
      throw call.mismatch();
    }
    return unit;
  }

  private Value memset(Arguments call) {
    Type unit = unit(call, 0);
    Code start = call.pointer(0).read();
    Code value = call.as(1, Type.INT);
    Code bytes = call.number(2);
    return Value.of(
        Type.UNKEPT,
        m -> {
          long count = bytes.run(m);
          long pattern = (value.run(m) & 0xFF) * 0x0101_0101_0101_0101L;
          if (pattern != 0
              && (!(unit.isInteger() || unit == Type.DOUBLE)
                  || (unit == Type.INT128 && pattern != -1)
                  || (unit == Type.BOOL && unit.wrap(pattern) != 1))) {
            throw new Declined(
                m.line, "cpp.undefined", "memset(" + unit + ", " + (pattern & 0xFF) + ")");
          }
          long address = start.run(m);
          long rest = unit.isInteger() && unit != Type.INT128 && count > 0 ? count % unit.bytes : 0;
          long cells = cells(m, unit, count - rest);
          m.fill(address, cells, unit.isInteger() ? unit.wrap(pattern) : pattern);
          if (rest > 0) {
            // x86 keeps a number's low bytes first.
            long low = (1L << (Byte.SIZE * rest)) - 1;
            m.store(address + cells, unit.wrap((m.load(address + cells) & ~low) | (pattern & low)));
          }
          return 0;
        });
  }

  private Value memcpy(Arguments call) {
    Type unit = unit(call, 0);
    if (unit != unit(call, 1)) {
      throw call.mismatch();
    }
    Code to = call.pointer(0).read();
    Code from = call.pointer(1).read();
    Code bytes = call.number(2);
    return Value.of(
        Type.UNKEPT,
        m -> {
          long cells = cells(m, unit, bytes.run(m));
          m.move(from.run(m), to.run(m), cells);
          return 0;
        });
  }
}
