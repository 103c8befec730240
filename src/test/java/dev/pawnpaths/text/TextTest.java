package dev.pawnpaths.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.Client;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.repair.Edit;
import dev.pawnpaths.explain.Rule;
import dev.pawnpaths.quiz.Hints;
import dev.pawnpaths.quiz.Level;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No key is missing from any language, and none is unused: for the server, and for the pages. */
class TextTest {
  private static final Path RESOURCES = Path.of("src/main/resources");

  private static Map<String, String> messages(Language language) throws IOException {
    Properties file = new Properties();
    String name = "messages_" + language.toString().replace('-', '_') + ".properties";
    file.load(new StringReader(Files.readString(RESOURCES.resolve("dev/pawnpaths/text/" + name))));
    return file.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, file::getProperty));
  }

  /** By section/key. */
  private static Map<String, String> pageText(Language language) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (var section :
        Client.parse(Files.readString(RESOURCES.resolve("web/text/" + language + ".json")))
            .properties()) {
      section
          .getValue()
          .forEachEntry((key, text) -> texts.put(section.getKey() + "/" + key, text.textValue()));
    }
    return texts;
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static Map<String, Set<String>> arguments(Map<String, String> texts) {
    Map<String, Set<String>> arguments = new TreeMap<>();
    texts.forEach((key, text) -> arguments.put(key, Set.copyOf(found("\\{(\\d)}", text))));
    // English has a plural, so it need not say how many.
    arguments.remove("prompt.horses");
    return arguments;
  }

  private static String source(Path folder) throws IOException {
    StringBuilder source = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        source.append(Files.readString(file));
      }
    }
    return source.toString();
  }

  @ParameterizedTest
  @EnumSource
  void aLanguageHasEnglishsKeysAndArguments(Language language) throws IOException {
    assertThat(messages(language).keySet()).isEqualTo(messages(Language.ENGLISH).keySet());
    assertThat(arguments(messages(language))).isEqualTo(arguments(messages(Language.ENGLISH)));
    assertThat(arguments(pageText(language))).isEqualTo(arguments(pageText(Language.ENGLISH)));
  }

  /** A key is written out in the code, or else made from the name of a constant. */
  @Test
  void theCodeUsesExactlyTheMessages() throws IOException {
    Set<String> keys = messages(Language.ENGLISH).keySet();
    Set<String> literals = Set.copyOf(found("(?=\"([\\w.]+)\")", source(Path.of("src/main/java"))));
    Set<String> used = new TreeSet<>();
    for (String literal : literals) {
      String family = literal.replaceFirst("\\..*", ".");
      if (keys.contains(literal)
          || (literal.matches("\\w+(\\.\\w+)+")
              && !literal.matches(".*\\.(css|html|txt|xml|yaml)")
              && keys.stream().anyMatch(key -> key.startsWith(family)))) {
        used.add(literal);
      }
    }
    Stream.of(Mistake.values())
        .forEach(mistake -> used.addAll(List.of("bug." + mistake.code(), "fix." + mistake.code())));
    Stream.of(Edit.Kind.values())
        .forEach(kind -> used.add("change." + kind.name().toLowerCase(Locale.ROOT)));
    Hints.REWORDED.forEach(mistake -> used.add("paper." + mistake.code()));
    // From the standing of a report, and from the shape of a window that proves nothing.
    used.addAll(List.of("cli.pass", "cli.fail", "cli.notRun", "cli.notCompiled", "cli.declined"));
    used.addAll(List.of("check.unclear", "check.other", "check.source"));
    used.addAll(
        found(
            "\\{(program\\.\\w+)}",
            source(RESOURCES.resolve("programs")) + source(Path.of("src/main/java"))));
    Stream.of(Rule.values())
        .forEach(rule -> used.add("cell." + rule.name().toLowerCase(Locale.ROOT)));
    Stream.of(Level.values())
        .filter(level -> level != Level.CUSTOM)
        .forEach(level -> used.add("level." + level));
    assertThat(keys).containsExactlyInAnyOrderElementsOf(used);
  }

  /** tsc checks the keys that scripts use. */
  @Test
  void eachFolderUsesExactlyItsSection() throws IOException {
    Set<String> keys = pageText(Language.ENGLISH).keySet();
    for (String key : keys) {
      String[] parts = key.split("/", 2);
      String source = source(RESOURCES.resolve("web/" + parts[0]));
      assertThat(source.contains('"' + parts[1] + '"') || source.contains("  " + parts[1] + ": "))
          .as(key)
          .isTrue();
      assertThat(found("data-text=\"(\\w+)\"", source))
          .allMatch(used -> keys.contains(parts[0] + "/" + used));
    }
  }
}
