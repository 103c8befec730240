package dev.pawnpaths.cpp.library;

import dev.pawnpaths.cpp.limits.Declined;
import dev.pawnpaths.cpp.runtime.Machine.Code;
import dev.pawnpaths.cpp.runtime.Value;
import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import dev.pawnpaths.cpp.types.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of the library: its name, and the means to take each argument as what it must be. */
record Arguments(Context context, String name, List<Value> all) {
  /** Such as "resize/2", to switch on. */
  String signature() {
    return name + "/" + all.size();
  }

  Declined mismatch() {
    return context.mismatch(name, all);
  }

  Value get(int index) {
    if (index >= all.size()) {
      throw mismatch();
    }
    return all.get(index);
  }

  List<Value> from(int index) {
    return all.subList(Math.min(index, all.size()), all.size());
  }

  Code as(int index, Type type) {
    return context.as(get(index), type);
  }

  Code number(int index) {
    return as(index, Type.LONG);
  }

  Texts.Reader text(int index) {
    return Texts.reader(get(index), context.line);
  }

  /** For a function of C, which takes a char* and no other text. */
  Texts.Reader string(int index) {
    Code start = as(index, context.types.pointer(Type.CHAR));
    return m -> Texts.ofPointer(m, start.run(m));
  }

  Texts.Reader character(int index) {
    return Texts.reader(context.convert(get(index), Type.INT, null), context.line);
  }

  /** A pointer to something whose type is known. An array is a pointer to its first element. */
  Value pointer(int index) {
    Value pointer = context.decayed(get(index));
    if (pointer.type().kind != Type.Kind.POINTER) {
      throw context.mismatch(name, all, pointer.type().isNumber() && pointer.constant() == null);
    }
    Types.refuseIncomplete(pointer.type().element(), context.line);
    return pointer;
  }

  /** Gives the address of a new object that is made from the arguments from this one on. */
  Code made(int index, Type type, @Nullable Origin origin) {
    return Context.temporary(type, context.construct(type, from(index), origin)).code();
  }
}
