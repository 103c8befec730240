package dev.pawnpaths.homework;

import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives each learner of a bulk download one folder. A learning platform puts ids, dates and the
 * file's own name into one long name. The forms are those of Moodle's {@code
 * mod/assign/classes/downloader.php} and Canvas's {@code lib/content_zipper.rb}. Blackboard's
 * source is closed, so its form is the one that teachers' public scripts read.
 */
final class Downloads {
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(?<name>.+?)_(?<id>\\d++)_assignsubmission_[a-z]++_?(?<file>.*)");

  /** An anonymous learner has no name, and the file's id is missing from a typed answer. */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?s)(?:(?<name>[\\p{L}\\p{M}\\d_&&[^\\p{Lu}]]+?)_)??(?:(?:LATE|late)_)?(?<id>\\d++|anon_[A-Za-z\\d]{5})_(?:(?<upload>\\d++)_|(?=(?:text|link)\\.html$))(?<file>.+)");

  /** The word before the date is "attempt" in the course's language. */
  private static final Pattern BLACKBOARD =
      Pattern.compile(
          "(?s)(?<name>.+)_(?<word>\\p{L}++)_(?<date>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");

  /**
   * The first line of the receipt that Blackboard adds to an attempt, such as {@code Name: Ann Lee
   * (alee)}.
   */
  private static final Pattern RECEIPT =
      Pattern.compile("[^:：\\n]{1,20}[:：] *+([^\\n]{1,200}\\)) *+$", Pattern.MULTILINE);

  /**
   * {@code file} is empty for the learner's folder itself, and {@code saved} is 0 unless the name
   * has a date.
   */
  private record Entry(String name, String id, String file, long saved) {}

  private static final String BEFORE_ID = " #";

  private Downloads() {}

  /** The platform's files may lie in any one folder. The platform is told to {@code notes}. */
  static List<Item> regrouped(List<Item> items, Consumer<Message> notes) {
    Map<List<String>, Set<String>> folders = new LinkedHashMap<>();
    Map<List<String>, Item> byPath = new HashMap<>();
    for (Item item : items) {
      byPath.put(item.path(), item);
      for (int depth = 1; depth < item.path().size(); depth++) {
        folders
            .computeIfAbsent(item.path().subList(0, depth), key -> new LinkedHashSet<>())
            .add(item.path().get(depth));
      }
    }
    Map<List<String>, Map<String, Entry>> read = new HashMap<>();
    folders.forEach(
        (folder, names) -> {
          Function<String, @Nullable Item> inFolder =
              name -> byPath.get(Unpacker.plus(folder, List.of(name)));
          Map<String, Map<String, Entry>> platforms = new LinkedHashMap<>();
          platforms.put("Moodle", moodle(names));
          platforms.put("Blackboard", blackboard(names, inFolder));
          platforms.put("Canvas", canvas(names));
          platforms.entrySet().stream()
              .filter(each -> 2 * each.getValue().size() > names.size())
              .findFirst()
              .ifPresent(
                  platform -> {
                    notes.accept(Message.of("cli.platform", platform.getKey()));
                    read.put(folder, platform.getValue());
                  });
        });
    return items.stream().map(item -> moved(item, read)).toList();
  }

  private static Item moved(Item item, Map<List<String>, Map<String, Entry>> read) {
    List<String> path = item.path();
    for (int depth = 1; depth < path.size(); depth++) {
      Entry entry = read.getOrDefault(path.subList(0, depth), Map.of()).get(path.get(depth));
      if (entry != null) {
        List<String> own = new ArrayList<>(path);
        own.set(depth, entry.name + BEFORE_ID + entry.id);
        if (!entry.file.isEmpty()) {
          own.add(depth + 1, entry.file);
        }
        return own.size() == depth + 1
            ? Item.folder(own)
            : new Item(
                own,
                item.isFolder(),
                item.text(),
                item.trouble(),
                entry.saved == 0 ? item.saved() : entry.saved);
      }
    }
    return item;
  }

  /** A learner's name, without the id that their folder has after it. */
  static String withoutId(String folder) {
    return folder.replaceFirst(BEFORE_ID + "[^ /]++$", "");
  }

  private static List<Matcher> matching(Pattern form, Set<String> names) {
    return names.stream().map(form::matcher).filter(Matcher::matches).toList();
  }

  private static Map<String, Entry> moodle(Set<String> names) {
    Map<String, Entry> entries = new HashMap<>();
    matching(MOODLE, names)
        .forEach(
            each ->
                entries.put(
                    each.group(),
                    new Entry(each.group("name"), each.group("id"), each.group("file"), 0)));
    return entries;
  }

  /**
   * A teacher's own {@code class_3_12_Ann.cpp} has this form too, but its learners would share
   * their names.
   */
  private static Map<String, Entry> canvas(Set<String> names) {
    Map<String, Entry> entries = new HashMap<>();
    Set<String> uploads = new HashSet<>();
    for (Matcher each : matching(CANVAS, names)) {
      String id = each.group("id");
      if (each.group("upload") != null && !uploads.add(each.group("upload"))) {
        return Map.of();
      }
      entries.put(
          each.group(),
          new Entry(Objects.requireNonNullElse(each.group("name"), id), id, each.group("file"), 0));
    }
    long learners = entries.values().stream().map(Entry::id).distinct().count();
    long differing = entries.values().stream().map(Entry::name).distinct().count();
    // Without names, any two numbers would do.
    boolean isNamed =
        2 * entries.values().stream().filter(each -> !each.name.matches("\\d++")).count()
            > entries.size();
    return isNamed
            && 2 * differing > learners
            && (learners > 1 || entries.size() == 1)
            && learners * Homework.MAX_SOURCES / 2 >= entries.size()
        ? entries
        : Map.of();
  }

  /**
   * The task's title comes before the user's name. Both may have underscores, so the title is what
   * all the names share.
   */
  private static Map<String, Entry> blackboard(
      Set<String> names, Function<String, @Nullable Item> inFolder) {
    List<Matcher> found = matching(BLACKBOARD, names);
    if (found.stream().map(each -> each.group("word")).distinct().count() > 1) {
      // Those words are more likely the learners' names.
      return Map.of();
    }
    String title =
        found.stream()
            .map(each -> upToUnderscore(each.group("name")))
            .reduce(Downloads::sharedWords)
            .orElse("");
    Map<String, String> fullNames = new HashMap<>();
    for (Matcher each : found) {
      Item receipt = each.group("file") == null ? inFolder.apply(each.group()) : null;
      Matcher first =
          RECEIPT.matcher(receipt == null ? "" : Objects.requireNonNullElse(receipt.text(), ""));
      if (first.lookingAt()) {
        fullNames.put(each.group("name"), first.group(1));
      }
    }
    Map<String, Entry> entries = new HashMap<>();
    for (Matcher each : found) {
      String user = each.group("name").substring(title.length());
      String date = each.group("date");
      // Two attempts may have files of one name. The date's digits rise with the time, which is all
      // that the order needs.
      entries.put(
          each.group(),
          new Entry(
              fullNames.getOrDefault(each.group("name"), user),
              user,
              each.group("file") == null ? "" : date + "_" + each.group("file"),
              Long.parseLong(date.replace("-", ""))));
    }
    return entries;
  }

  private static String sharedWords(String one, String other) {
    String shared = one;
    while (!other.startsWith(shared)) {
      shared = upToUnderscore(shared.substring(0, shared.length() - 1));
    }
    return shared;
  }

  private static String upToUnderscore(String text) {
    return text.substring(0, text.lastIndexOf('_') + 1);
  }
}
