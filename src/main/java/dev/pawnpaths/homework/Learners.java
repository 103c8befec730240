package dev.pawnpaths.homework;

import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out who is in a class, from the names of what they have handed in. */
public final class Learners {
  /** The endings of a file, and what a chat app or Windows adds to the name of a copy. */
  private static final Pattern ENDINGS =
      Pattern.compile(
          "(?i)(?<=.)(?:\\.(?:c|cc|cpp|cxx|py|java)(?:"
              + " ?\\(\\d\\))?)?\\.[a-z][a-z\\d+]{0,4}$|(?<=.)\\.7z$");

  private static final Pattern COPY =
      Pattern.compile("(?i)(?<=\\S)(?: ?[(（]\\d[)）]| ?- ?(?:副本|複製|copy))++$");

  /** More copies of one name are those of learners who all gave their file that name. */
  private static final int MAX_COPIES = 4;

  /** A teacher's list, or our own report. */
  private static final Pattern NOT_HOMEWORK = Pattern.compile("(?i).*\\.(?:csv|xlsx?|html)");

  /** In one drop. */
  public static final int MAX_FILES = Unpacker.MAX_ITEMS;

  private Learners() {}

  /**
   * Each learner in the folder or the zip, in the order of their names. Our guesses are told to
   * {@code notes}.
   */
  public static List<Homework> of(Path entry, Path temporary, Consumer<Message> notes) {
    return of(Unpacker.unpack(entry, temporary), notes);
  }

  /** The same, for files whose contents follow one another in the stream. */
  public static List<Homework> of(
      List<Dropped> files, InputStream contents, Path temporary, Consumer<Message> notes)
      throws IOException {
    return of(Unpacker.unpack(files, contents, temporary), notes);
  }

  private static List<Homework> of(List<Item> all, Consumer<Message> notes) {
    if (!all.get(0).isFolder()) {
      notes.accept(new Homework("", all, List.of()).whyEmpty().verdict().sentences().get(0));
      return List.of();
    }
    List<Item> items =
        ungrouped(unwrapped(inside(Downloads.regrouped(all, notes), ""), notes), notes);
    List<Item> shared =
        items.stream().filter(item -> isLoose(item) && Item.isHeader(item.name())).toList();
    List<Homework> learners = new ArrayList<>();
    for (Item item : items) {
      if (isLoose(item) && NOT_HOMEWORK.matcher(item.name()).matches()) {
        notes.accept(Message.of("cli.ignored", item.name()));
      }
    }
    SortedMap<String, List<Item>> byFolder = byLearner(items);
    Map<String, Long> namesakes =
        byFolder.keySet().stream()
            .collect(Collectors.groupingBy(Downloads::withoutId, Collectors.counting()));
    byFolder.forEach(
        (folder, own) -> {
          String name = Downloads.withoutId(folder);
          // Two learners with one name keep their ids.
          learners.add(
              new Homework(folder, own, shared)
                  .named(namesakes.getOrDefault(name, 0L) == 1 ? name : folder));
        });
    return learners;
  }

  private static List<Item> inside(List<Item> items, String prefix) {
    return items.stream()
        .filter(item -> item.path().size() > 1)
        .map(item -> item.inner(prefix))
        .toList();
  }

  private static boolean isLoose(Item item) {
    return item.path().size() == 1 && !item.isFolder();
  }

  /**
   * If all the sources lie in one folder, and are in it under several names, that folder is the
   * class. Beside other homework, a folder with two sources is more likely one learner's.
   */
  private static List<Item> unwrapped(List<Item> items, Consumer<Message> notes) {
    SortedMap<String, List<Item>> learners = byLearner(items);
    List<String> withSources = withSources(learners);
    if (withSources.size() != 1) {
      return items;
    }
    List<Item> own = learners.getOrDefault(withSources.get(0), List.of());
    List<Message> innerNotes =
        new ArrayList<>(List.of(Message.of("cli.wrapper", withSources.get(0))));
    List<Item> inner =
        own.stream().anyMatch(Learners::isLoose)
            ? List.of()
            : unwrapped(inside(own, ""), innerNotes::add);
    if (withSources(byLearner(inner)).size() < (learners.size() == 1 ? 2 : 3)) {
      return items;
    }
    innerNotes.forEach(notes);
    Set<Item> wrapped = new HashSet<>(own);
    return Stream.concat(inner.stream(), items.stream().filter(item -> !wrapped.contains(item)))
        .toList();
  }

  /**
   * A folder is a group of learners, such as one of two classes, if it holds at least three
   * solutions under different names, and more than there are entries with sources beside it and
   * itself. Beside such a group, two solutions among three entries make another.
   */
  private static List<Item> ungrouped(List<Item> items, Consumer<Message> notes) {
    SortedMap<String, List<Item>> learners = byLearner(items);
    int least = Math.max(3, withSources(learners).size() + 1);
    Map<String, List<Item>> groups = new TreeMap<>(learners);
    int solutions =
        learners.values().stream().anyMatch(own -> isGroup(own, least, least)) ? 2 : least;
    groups.values().removeIf(own -> !isGroup(own, 3, solutions));
    List<Item> all = new ArrayList<>(items);
    groups.forEach(
        (name, own) -> {
          notes.accept(Message.of("cli.group", name));
          all.removeAll(new HashSet<>(own));
          all.addAll(inside(own, groups.size() > 1 ? name + "/" : ""));
        });
    return all;
  }

  private static boolean isGroup(List<Item> folder, int entries, int solutions) {
    Collection<List<Item>> inner = byLearner(inside(folder, "")).values();
    return inner.size() >= Math.max(entries, solutions)
        && inner.stream()
                .filter(entry -> entry.stream().anyMatch(Likeness::isSolution))
                .limit(solutions)
                .count()
            == solutions;
  }

  private static List<String> withSources(Map<String, List<Item>> learners) {
    return learners.entrySet().stream()
        .filter(learner -> learner.getValue().stream().anyMatch(item -> item.toolchain() != null))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static SortedMap<String, List<Item>> byLearner(List<Item> items) {
    Map<String, Set<String>> copies = new HashMap<>();
    items.forEach(
        item ->
            copies.computeIfAbsent(original(stem(item)), key -> new HashSet<>()).add(stem(item)));
    SortedMap<String, List<Item>> learners = new TreeMap<>();
    for (Item item : items) {
      String original = original(stem(item));
      if (!isLoose(item)
          || !(Item.isHeader(item.name()) || NOT_HOMEWORK.matcher(item.name()).matches())) {
        learners
            .computeIfAbsent(
                copies.getOrDefault(original, Set.of()).size() > MAX_COPIES ? stem(item) : original,
                key -> new ArrayList<>())
            .add(item);
      }
    }
    return learners;
  }

  /** A folder's name may have a dot of its own, as in {@code li.ming}. */
  private static String stem(Item item) {
    String first = item.path().get(0);
    return isLoose(item)
        ? ENDINGS.matcher(first).replaceFirst("")
        : first.replaceFirst("(?i)(?<=.)\\.zip$", "");
  }

  private static String original(String stem) {
    return COPY.matcher(stem).replaceFirst("");
  }
}
