package dev.pawnpaths.runner;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A process that we started, and those that it has been seen to start.
 *
 * <p>Windows reuses process ids, and a process keeps its parent's id after that parent has gone. So
 * somebody else's program may be listed as a child of ours. But it is then older than its supposed
 * parent, which a true child never is. {@link ProcessHandle#descendants} does not make that test
 * once our process has ended, so we go down one generation at a time. That also spares the young
 * children of such a program.
 */
final class Family {
  private final ProcessHandle first;

  /** When each member started. This is asked at once, since it cannot be asked after its end. */
  private final Map<ProcessHandle, Optional<Instant>> members = new LinkedHashMap<>();

  Family(ProcessHandle first) {
    this.first = first;
    members.put(first, first.info().startInstant());
  }

  /** Adds the members that have started since the last look. */
  synchronized void look() {
    addChildren(first);
  }

  /** A process whose age is unknown is left alone. */
  private void addChildren(ProcessHandle parent) {
    Instant parentStarted = members.getOrDefault(parent, Optional.empty()).orElse(Instant.MAX);
    for (ProcessHandle child : parent.children().toList()) {
      Optional<Instant> started = child.info().startInstant();
      if (started.isPresent() && !started.get().isBefore(parentStarted)) {
        members.put(child, started);
        addChildren(child);
      }
    }
  }

  synchronized Duration cpu() {
    return members.keySet().stream()
        .map(each -> each.info().totalCpuDuration().orElse(Duration.ZERO))
        .reduce(Duration.ZERO, Duration::plus);
  }

  /** A handle knows when its process started, so it cannot end a later one with the same id. */
  synchronized void end() {
    members.keySet().forEach(ProcessHandle::destroyForcibly);
  }
}
