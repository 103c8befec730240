package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.types.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Something that a compiler hides. It need not be a bug: a sum may wrap round and never be used.
 *
 * @param origin the array, or the variable whose type is too narrow, if that is known
 * @param value the index, or the number that did not fit; 0 where there is none
 * @param length the array's length, for a bad index
 * @param place where a bad index's bracket stands in the source, or -1
 */
public record Finding(
    Kind kind, int line, @Nullable Origin origin, long value, long length, int place) {
  public enum Kind {
    BAD_INDEX,
    /** A sum, difference or product has wrapped round. */
    OVERFLOW,
    /** A number was stored, returned or printed as a type that cannot hold it. */
    NARROWED,
    UNSET,
    /**
     * The run is over the judge's memory. The value is this array's megabytes, and the length is
     * all of them.
     */
    MEMORY,
    /** {@code %I64d}, which only Windows knows. */
    WINDOWS_FORMAT
  }
}
