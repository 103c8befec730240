package dev.pawnpaths.runner;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that a source may open in place of standard input and output. Each gets a file that
 * holds the input, and whichever file changes holds the output.
 *
 * @param text the source, with a plain name of our own for each path that this machine might not
 *     have
 * @param names the strings that are opened, or that look like a file's name
 * @param guesses those and every other short string. A program may look for such a file only to
 *     print more, so these are for one that finds no input without them.
 */
record DataFiles(String text, Set<String> names, Set<String> guesses) {
  private static final Pattern OPENS = Pattern.compile("open *+\\(|fstream|File|Path");

  /** A string that is opened, or that ends as a test's file does. Group 2 is the string. */
  private static final Pattern PATH =
      Pattern.compile(
          "((?:open|fstream ++\\w++|File\\w*+) *+[({] *+r?[\"']|[\"'](?=[^\"'\\n"
              + "]{1,200}\\.(?:in|out|ans|txt|dat)[\"']))([^\"'\\n"
              + "%{]{1,200}+)(?=[\"'])");

  /** A string of one word, or a macro's only argument. */
  private static final Pattern WORD =
      Pattern.compile("(?U)(?<=[\"'(]) *+(\\w[\\w.-]{0,40}+) *+(?=[\"')])");

  /** The end of a name that the program puts together, as in {@code NAME ".in"}. */
  private static final Pattern SUFFIX = Pattern.compile("(?:[\"'}]|%s)(\\.(?:in|txt|dat))[\"']");

  private static final Pattern DEVICE =
      Pattern.compile("(?i)/dev/.*|con|nul|prn|aux|con(?:in|out)\\$");

  private static final int MAX_NAMES = 100;

  static DataFiles of(String source) {
    if (!OPENS.matcher(source).find()) {
      return new DataFiles(source, Set.of(), Set.of());
    }
    Map<String, String> renamed = new LinkedHashMap<>();
    String text =
        PATH.matcher(source)
            .replaceAll(
                found ->
                    DEVICE.matcher(found.group(2)).matches()
                        ? "$0"
                        : "$1"
                            + renamed.computeIfAbsent(
                                found.group(2),
                                path ->
                                    path.matches("\\w[\\w.-]*+") ? path : "file" + renamed.size()));
    List<String> words =
        Stream.concat(
                renamed.values().stream(), WORD.matcher(text).results().map(word -> word.group(1)))
            .filter(word -> !DEVICE.matcher(word).matches() && canName(word))
            .distinct()
            .limit(MAX_NAMES)
            .toList();
    Stream<String> joined =
        SUFFIX
            .matcher(text)
            .results()
            .map(suffix -> suffix.group(1))
            .distinct()
            .flatMap(suffix -> words.stream().map(word -> word + suffix));
    Set<String> all = Stream.concat(words.stream(), joined).collect(Collectors.toSet());
    return new DataFiles(
        text,
        all.stream()
            .filter(name -> name.contains(".") || renamed.containsValue(name))
            .collect(Collectors.toSet()),
        all);
  }

  /** Whether the system's encoding has a file name for it. */
  static boolean canName(String name) {
    try {
      return Path.of(name).getNameCount() == 1;
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
