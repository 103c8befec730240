package dev.pawnpaths.runner;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that one learner has handed in. */
public final class Homework {
  /** Each takes time to try, so only the newest are. */
  static final int MAX_SOURCES = 12;

  /** A path that stays inside the folder where we build, and that every compiler can open. */
  private static final Pattern PLAIN_PATH = Pattern.compile("(?:\\w[\\w .+-]*+/)*+\\w[\\w .+-]*+");

  private final String name;
  private final List<Item> items;

  Homework(String name, List<Item> items) {
    this.name = name;
    this.items = items;
  }

  /** One source, with the headers that lie beside it. */
  public static Homework ofFile(Path file, Workshop workshop) {
    List<Item> items = new ArrayList<>(Unpacker.unpack(file, workshop));
    try (Stream<Path> others = Files.list(requireNonNull(file.toAbsolutePath().getParent()))) {
      others
          .filter(other -> Item.isHeader(Unpacker.nameOf(other)))
          .forEach(header -> items.addAll(Unpacker.unpack(header, workshop)));
    } catch (IOException | UncheckedIOException unlisted) {
      // The compiler will name any header that it needed.
    }
    return new Homework(Unpacker.nameOf(file), items);
  }

  public String name() {
    return name;
  }

  public int sourceCount() {
    return sources().size();
  }

  /**
   * The newest first. Of two as old, that is the one whose name has been made longer to tell it
   * from the other.
   */
  List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    for (Item item :
        items.stream()
            .sorted(
                Comparator.comparingLong(Item::saved)
                    .thenComparingInt(item -> item.name().length())
                    .thenComparing(Item::name)
                    .reversed())
            .toList()) {
      Toolchain toolchain = item.toolchain();
      if (toolchain != null && sources.size() < MAX_SOURCES) {
        sources.add(
            new Source(item.name(), toolchain, requireNonNull(item.text()), headersOf(item)));
      }
    }
    return sources;
  }

  private Map<String, String> headersOf(Item source) {
    List<String> folder = source.path().subList(0, source.path().size() - 1);
    Map<String, String> headers = new TreeMap<>();
    for (Item item : items) {
      List<String> path = item.path();
      if (Item.isHeader(item.name())
          && item.text() != null
          && path.size() > folder.size()
          && path.subList(0, folder.size()).equals(folder)) {
        headers.put(String.join("/", path.subList(folder.size(), path.size())), item.text());
      }
    }
    headers.keySet().removeIf(path -> !PLAIN_PATH.matcher(path).matches());
    return headers;
  }

  /** For homework with no source. */
  CannotRun whyEmpty() {
    List<String> files =
        items.stream().filter(item -> !item.isFolder()).map(Item::name).limit(5).toList();
    return items.stream()
        .map(Item::trouble)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(
            files.isEmpty()
                ? CannotRun.theirs("cli.noSource")
                : CannotRun.theirs("cli.onlyOthers", String.join(", ", files)));
  }
}
