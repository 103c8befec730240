package dev.pawnpaths.runner;

import dev.pawnpaths.input.SavedText;
import dev.pawnpaths.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * A learner's source, made ready to build: as UTF-8, and naming only files in its own folder.
 *
 * @param saved as the learner wrote it
 * @param inputFiles the files that it may read its input from, as with {@code freopen}
 */
record Source(Toolchain toolchain, String saved, String text, Set<String> inputFiles) {
  static final int MAX_BYTES = 1 << 20;

  /** A string that is opened, or that ends as a test's file does. Group 2 is the string. */
  private static final Pattern FILE_NAME =
      Pattern.compile(
          "(open *+\\( *+r?[\"']|[\"'](?=[^\"'\\n"
              + "]{1,200}\\.(?:in|out|ans|txt|dat)[\"']))([^\"'\\n"
              + "%]{1,200}+)(?=[\"'])");

  /** The end of a name that the program puts together, as in {@code NAME ".in"}. */
  private static final Pattern SUFFIX = Pattern.compile("(?:[\"'}]|%s)(\\.(?:in|txt|dat))[\"']");

  /** What may be the start of such a name: a string of one word, or a macro's only argument. */
  private static final Pattern STEM = Pattern.compile("[\"'(] *+([\\w-]{1,40}+) *+[\"')]");

  private static final int MAX_JOINED_NAMES = 60;

  static Source read(Path file, Toolchain toolchain) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new CannotRun(false, Message.of("cli.large"));
    }
    // Python would read our UTF-8 copy as whatever the file says that it is.
    String asSaved = SavedText.decode(Files.readAllBytes(file));
    String saved = asSaved.replaceAll("(?m)^(#.{0,40}coding[:=] *+)[\\w-]++", "$1utf-8");
    Set<String> inputFiles = new TreeSet<>();
    String text =
        FILE_NAME
            .matcher(saved)
            .replaceAll(
                found -> {
                  String path = found.group(2);
                  if (path.startsWith("/dev/") || path.equalsIgnoreCase("con")) {
                    return "$0";
                  }
                  String name =
                      path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
                          .replaceAll("[^\\w.-]|^\\.", "_");
                  if (!name.isEmpty() && !name.matches(".*\\.(out|ans)|out.*")) {
                    inputFiles.add(name);
                  }
                  return "$1" + name;
                });
    SUFFIX
        .matcher(saved)
        .results()
        .map(suffix -> suffix.group(1))
        .distinct()
        .flatMap(suffix -> STEM.matcher(saved).results().map(stem -> stem.group(1) + suffix))
        .distinct()
        .limit(MAX_JOINED_NAMES)
        .forEach(inputFiles::add);
    return new Source(toolchain, asSaved, text, inputFiles);
  }

  /** The line with that number, from 1, or an empty one. */
  String line(int number) {
    return text.lines().skip(Math.max(0, number - 1L)).findFirst().orElse("").strip();
  }
}
