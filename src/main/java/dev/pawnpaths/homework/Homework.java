package dev.pawnpaths.homework;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one learner has handed in. */
public final class Homework {
  /** Each takes time to try, so only the newest are. */
  static final int MAX_SOURCES = 12;

  /** Group 1 is the path, and group 2 the file's name. */
  public static final Pattern INCLUDE =
      Pattern.compile("# *+include *+\"((?:[^\"\\n]*[/\\\\])?([^\"\\n/\\\\]++))\"");

  private final String name;

  /** The name under which it came, with any id of a platform's. */
  private final String origin;

  private final List<Item> items;

  /** Files that a source may need. They are not checked for their own sake. */
  private final List<Item> beside;

  /** The source that the teacher has chosen, or null if we choose. */
  private final @Nullable Item chosen;

  Homework(String name, List<Item> items, List<Item> beside) {
    this(name, name, items, beside, null);
  }

  private Homework(
      String name, String origin, List<Item> items, List<Item> beside, @Nullable Item chosen) {
    this.origin = origin;
    this.chosen = chosen;
    this.name = name;
    this.items = items;
    this.beside = beside;
  }

  /** One source, with the headers that it names, and the headers and classes that lie beside it. */
  public static Homework ofFile(Path file, Path temporary) {
    List<Item> items = Unpacker.unpack(file, temporary);
    List<Item> beside = new ArrayList<>();
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    try (Stream<Path> others = Files.list(folder)) {
      Stream<Path> named =
          INCLUDE
              .matcher(Objects.requireNonNullElse(items.get(0).text(), ""))
              .results()
              .map(include -> folder.resolve(include.group(1).replace('\\', '/')));
      Stream.concat(others, named)
          .filter(other -> Files.isRegularFile(other) && Item.isHelper(Unpacker.nameOf(other)))
          .filter(helper -> !isReachedByLink(helper, folder))
          .forEach(helper -> beside.addAll(Unpacker.unpack(helper, temporary)));
    } catch (IOException | UncheckedIOException | InvalidPathException unlisted) {
      // The compiler will name any file that it needed.
    }
    return new Homework(Unpacker.nameOf(file), items, beside);
  }

  private static boolean isReachedByLink(Path file, Path folder) {
    return Stream.iterate(file, step -> step != null && !folder.startsWith(step), Path::getParent)
        .anyMatch(Files::isSymbolicLink);
  }

  public String name() {
    return name;
  }

  public boolean isFromPlatform() {
    return !origin.equals(Downloads.withoutId(origin));
  }

  public String origin() {
    return origin;
  }

  public int sourceCount() {
    return programs().size();
  }

  /**
   * The newest first. Of two as old, that is the one whose name has been made longer to tell it
   * from the other.
   */
  private List<Item> programs() {
    return items.stream()
        .sorted(
            Comparator.comparingLong(Item::saved)
                .thenComparingInt(item -> item.name().length())
                .thenComparing(Item::name)
                .reversed())
        .filter(item -> item.toolchain() != null)
        .limit(MAX_SOURCES)
        .toList();
  }

  /** Those to choose from, the newest first. */
  public List<Source> sources() {
    return (chosen == null ? programs() : List.of(chosen))
        .stream()
            .map(
                item ->
                    new Source(
                        item.name(),
                        requireNonNull(item.toolchain()),
                        requireNonNull(item.text()),
                        helpersOf(item, requireNonNull(item.toolchain()))))
            .toList();
  }

  /** The path of each source. The methods below take one of these. */
  public List<String> files() {
    return programs().stream().map(Item::fullName).toList();
  }

  /** The path of the source that the report is on, or "". */
  public String fileOf(Report report) {
    return Stream.concat(Stream.ofNullable(chosen), programs().stream())
        .filter(item -> item.name().equals(report.file()) && report.text().equals(item.text()))
        .map(Item::fullName)
        .findFirst()
        .orElse("");
  }

  private Item at(String file) {
    return programs().stream()
        .filter(item -> item.fullName().equals(file))
        .findFirst()
        .orElseThrow();
  }

  public Homework choosing(String file) {
    return new Homework(name, origin, items, beside, at(file));
  }

  public Homework named(String other) {
    return new Homework(other, origin, items, beside, chosen);
  }

  public Homework withOnly(String file) {
    return new Homework(
        name, List.of(at(file)), Stream.concat(items.stream(), beside.stream()).toList());
  }

  public Homework without(String file) {
    return new Homework(
        name, items.stream().filter(item -> !item.fullName().equals(file)).toList(), beside);
  }

  /** No file is lost: one whose path is taken gets a numbered folder before it. */
  public Homework with(Homework other) {
    Set<String> taken =
        items.stream()
            .filter(item -> !item.isFolder())
            .map(Item::fullName)
            .collect(Collectors.toSet());
    List<Item> more = other.items;
    for (int copy = 2; more.stream().map(Item::fullName).anyMatch(taken::contains); copy++) {
      String folder = "(" + copy + ")";
      more = other.items.stream().map(item -> item.under(folder)).toList();
    }
    return new Homework(
        name,
        Stream.concat(items.stream(), more.stream()).toList(),
        Stream.concat(beside.stream(), other.beside.stream()).distinct().toList());
  }

  /** Null if all of it has come before. It adds what tells its files apart to {@code seen}. */
  public @Nullable Homework unseen(Set<List<String>> seen) {
    List<Item> fresh =
        items.stream()
            .filter(
                item ->
                    seen.add(List.of(origin, item.fullName(), Objects.toString(item.text(), ""))))
            .toList();
    return fresh.isEmpty()
        ? null
        : new Homework(
            name, origin, fresh, Stream.concat(items.stream(), beside.stream()).toList(), null);
  }

  /** All of these as one learner's. */
  public static Homework joined(String name, List<Homework> parts) {
    Homework all = new Homework(name, List.of(), List.of());
    for (Homework part : parts) {
      all = all.with(part);
    }
    return all;
  }

  /** Of two with one name, it takes the one in the source's own folder. */
  private Map<String, String> helpersOf(Item source, Toolchain toolchain) {
    Map<String, String> helpers = new TreeMap<>();
    for (Item item : Stream.concat(items.stream(), beside.stream()).toList()) {
      String stem = item.name().replaceFirst("\\.java$", "");
      boolean isNeeded =
          toolchain == Toolchain.JAVA
              ? !item.name().equals(source.name())
                  && item.name().matches("[\\p{L}\\w]{1,30}\\.java")
                  && requireNonNull(source.text()).contains(stem)
              : Item.isHeader(item.name());
      if (isNeeded
          && item.text() != null
          && (item.parent().equals(source.parent()) || !helpers.containsKey(item.name()))) {
        helpers.put(item.name(), item.text());
      }
    }
    return helpers;
  }

  /** For homework with no source. */
  public CannotRun whyEmpty() {
    List<String> files =
        items.stream().filter(item -> !item.isFolder()).map(Item::name).limit(5).toList();
    return items.stream()
        .map(Item::trouble)
        .filter(Objects::nonNull)
        .findFirst()
        .or(
            () ->
                files.stream()
                    .filter(Toolchain::isOtherArchive)
                    .findFirst()
                    .map(file -> CannotRun.ours("cli.archive", file)))
        .orElse(
            files.isEmpty()
                ? CannotRun.theirs("cli.noSource")
                : CannotRun.theirs("cli.onlyOthers", String.join(", ", files)));
  }
}
