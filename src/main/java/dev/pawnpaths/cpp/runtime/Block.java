package dev.pawnpaths.cpp.runtime;

import dev.pawnpaths.cpp.types.Origin;
import dev.pawnpaths.cpp.types.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one variable or allocation. Each cell is two longs: its value, and the line that
 * wrote it. A cell that no line has written has the block's {@link #fill}.
 *
 * <p>A large block is made of pages, and a page is made when it is first written. So a table of
 * 1005 by 1005 costs only what a program uses of it, and clearing it only drops those pages.
 */
public final class Block {
  /** What malloc has been asked for, until its pointer gets a type. */
  public record Bytes(long count, boolean areZero) {}

  public static final int MAX_FLAT = 64;

  /** Pages grow with the block, so that it never has more than 2 to this power of them. */
  private static final int PAGES_BITS = 12;

  /** How many cells may be used. That of a vector grows and shrinks, and a freed block has none. */
  public int size;

  public final int capacity;
  final @Nullable Origin origin;

  /** Its place among the blocks, or 0 until its address is asked for. */
  public int id;

  public long fill;

  /** The line that set the {@link #fill}, or 0 if its cells have never been set. */
  public int fillLine;

  /**
   * Where a cell that has not been written by itself holds something else than the {@link #fill}.
   */
  @Nullable Spans spans;

  public boolean isGone;

  /** How many cells of a large block have been filled at once. The judge counts those as memory. */
  int touched;

  private int firstTouched = Integer.MAX_VALUE;
  private int lastTouched;

  /** What it holds. For a block from malloc, that is known only when its pointer gets a type. */
  public @Nullable Type type;

  /** What the library keeps here that is not cells, such as the list of a set's elements. */
  public @Nullable Object attachment;

  /** All the cells of a small block. For a large one, it is empty. */
  public final long[] flat;

  final long @Nullable [] @Nullable [] pages;
  final int pageBits;

  public Block(int size, @Nullable Origin origin) {
    this.size = size;
    this.origin = origin;
    capacity = size;
    pageBits = Math.max(6, Integer.SIZE - Integer.numberOfLeadingZeros(size) - PAGES_BITS);
    flat = new long[size <= MAX_FLAT ? 2 * size : 0];
    pages = size <= MAX_FLAT ? null : new long[(size >> pageBits) + 1][];
  }

  /** Which cell of its block an address names. */
  public static int cell(long address) {
    return (int) address - Integer.MIN_VALUE;
  }

  /** What it costs to make or to clear, in cells. */
  int weight() {
    return pages == null ? capacity : pages.length / 4;
  }

  /** The array that holds the cell, or null if its page has never been written. */
  long @Nullable [] holder(int cell) {
    return pages == null ? flat : pages[cell >> pageBits];
  }

  /** Where the cell's value stands in its holder. A small block is within one page. */
  int index(int cell) {
    return 2 * (cell & ((1 << pageBits) - 1));
  }

  private Spans.@Nullable Span span(int cell) {
    return spans == null ? null : spans.at(cell);
  }

  /** The line that wrote the cell, or 0 if it was never set. */
  int line(int cell) {
    long[] holder = holder(cell);
    int line = holder == null ? 0 : (int) holder[index(cell) + 1];
    Spans.Span span = line == 0 ? span(cell) : null;
    return line != 0 ? Math.max(0, line) : span != null ? span.line() : fillLine;
  }

  long value(int cell) {
    long[] holder = holder(cell);
    if (holder != null && holder[index(cell) + 1] != 0) {
      return holder[index(cell)];
    }
    Spans.Span span = span(cell);
    return span != null ? span.value() : fill;
  }

  /** Fills a part of a large block. Returns how many cells had to be forgotten one by one. */
  int fill(int start, int end, long value, int line) {
    spans = spans == null ? new Spans() : spans;
    spans.put(start, new Spans.Span(end, value, line));
    int forgotten = 0;
    for (int cell = start, pageEnd; cell < end; cell = pageEnd) {
      pageEnd = Math.min(end, ((cell >> pageBits) + 1) << pageBits);
      long[] holder = holder(cell);
      if (holder != null) {
        Arrays.fill(holder, index(cell), index(pageEnd - 1) + 2, 0);
      }
      forgotten += holder == null ? 1 : pageEnd - cell;
    }
    return forgotten;
  }

  /** Returns how many cells it adds. Fills may overlap, so they cover no more than they reach. */
  int touch(int start, int end) {
    firstTouched = Math.min(firstTouched, start);
    lastTouched = Math.max(lastTouched, end);
    int added = Math.min(end - start, lastTouched - firstTouched - touched);
    touched += added;
    return added;
  }

  boolean hasWrittenPage() {
    return pages != null && Arrays.stream(pages).anyMatch(Objects::nonNull);
  }

  /** With a line of 0, every cell becomes unset. */
  public void reset(long value, int line) {
    fill = value;
    fillLine = line;
    spans = null;
    if (pages == null) {
      Arrays.fill(flat, 0);
    } else {
      Arrays.fill(pages, null);
    }
  }
}
