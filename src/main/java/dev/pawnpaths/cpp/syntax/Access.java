package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import java.util.HashSet;
import java.util.Set;

/** Which members of a struct are private, as its body is read. */
final class Access {
  boolean isPrivate;
  boolean hasFriend;
  private final Set<String> closed = new HashSet<>();
  private final Set<String> open = new HashSet<>();

  Access(boolean isPrivate) {
    this.isPrivate = isPrivate;
  }

  void note(Stmt.Block declared) {
    for (Stmt member : declared.parts()) {
      boolean isConstructor = member instanceof FunctionText function && function.result() == null;
      (isPrivate ? closed : open).add(isConstructor ? "" : member.token().text());
    }
  }

  /**
   * The names that surely cannot be used from outside. One overload may be public and another not.
   */
  Set<String> hidden() {
    closed.removeAll(open);
    return hasFriend ? Set.of() : closed;
  }
}
