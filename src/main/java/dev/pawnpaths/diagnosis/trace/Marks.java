package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.runtime.Write;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a program marks the controlled points.
 *
 * @param value what a marked point holds
 * @param write one that marks, on the probe
 * @param lines all that do
 */
public record Marks(Placement placement, long value, Write write, Set<Integer> lines) {
  private static final int MIN_JUMPS = 5;
  private static final int MAX_CELLS = 14;

  /** Marks are one value, written to few elements, most of which lie as the horse's points do. */
  static @Nullable Marks among(List<Write> writes, @Nullable Placement counts) {
    Map<List<Object>, Map<List<Long>, Write>> groups = new LinkedHashMap<>();
    boolean isCounting = false;
    for (Write write : writes) {
      boolean isInCounts = counts != null && write.array().equals(counts.array());
      isCounting |= isInCounts && write.value() > 2;
      // A 0 among the counts is the fill's own work.
      if (write.hasTwo() && !(isInCounts && isCounting && write.value() >= 0)) {
        groups
            .computeIfAbsent(List.of(write.array(), write.value()), key -> new LinkedHashMap<>())
            .putIfAbsent(List.of(write.outer(), write.inner()), write);
      }
    }
    Marks best = null;
    long most = MIN_JUMPS - 1;
    for (Map<List<Long>, Write> group :
        groups.values().stream()
            .filter(each -> each.size() >= MIN_JUMPS && each.size() <= MAX_CELLS)
            .limit(10)
            .toList()) {
      for (Placement placement : placements(group.values())) {
        List<Write> hits =
            group.values().stream()
                .filter(
                    each -> OwnTable.PROBE_GRID.contains(placement.pointOf(each, OwnTable.PROBE)))
                .toList();
        if (hits.size() > most) {
          most = hits.size();
          best =
              new Marks(
                  placement,
                  hits.get(0).value(),
                  hits.get(0),
                  group.values().stream().map(Write::line).collect(Collectors.toSet()));
        }
      }
    }
    return best;
  }

  /**
   * Each has the same margin on both sides, and puts one of the writes on one of the horse's rows.
   */
  private static Set<Placement> placements(Collection<Write> writes) {
    Set<Placement> all = new LinkedHashSet<>();
    for (Write write : writes) {
      for (int down = -2; down <= 2; down++) {
        all.add(Placement.square(write.array(), write.outer() - OwnTable.PROBE.x() - down, false));
        all.add(Placement.square(write.array(), write.inner() - OwnTable.PROBE.x() - down, true));
      }
    }
    return all;
  }
}
