package dev.pawnpaths.count;

import dev.pawnpaths.board.Point;
import java.util.ArrayList;
import java.util.List;

/** Stops that lie close together, such as one horse's nine points, and the box around them. */
final class Cluster {
  /** The distance across a horse's reach. */
  private static final int SPAN = 4;

  /** Positions in the list of stops, rising. */
  final List<Integer> members = new ArrayList<>();

  final int top;
  int bottom;
  int left;
  int right;

  Cluster(Point first) {
    top = first.x();
    left = first.y();
    right = first.y();
  }

  /** For stops that come in reading order. */
  boolean hasRoomFor(Point stop) {
    return stop.x() - top <= SPAN && Math.max(right, stop.y()) - Math.min(left, stop.y()) <= SPAN;
  }

  void add(int index, Point stop) {
    members.add(index);
    bottom = stop.x();
    left = Math.min(left, stop.y());
    right = Math.max(right, stop.y());
  }
}
