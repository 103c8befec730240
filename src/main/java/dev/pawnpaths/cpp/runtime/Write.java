package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.types.Origin;
import java.util.Map;

/**
 * One assignment to an element of an array.
 *
 * @param place where the element's last bracket stands in the source
 * @param outer its last index but one, if {@code hasTwo}
 * @param variables the small numbers that the globals and the function's own variables held then
 */
public record Write(
    int line,
    int place,
    Origin array,
    boolean hasTwo,
    long outer,
    long inner,
    long value,
    Map<String, Long> variables) {
  /** Such as {@code f[3][4]}. */
  public String element() {
    return array.name() + (hasTwo ? "[" + outer + "]" : "") + "[" + inner + "]";
  }
}
