package dev.pawnpaths.runner;

import dev.pawnpaths.homework.CannotRun;
import dev.pawnpaths.homework.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds Java, and asks the JDK itself what the source's file, its main class and its launcher are.
 */
final class JavaBuild {
  /**
   * A string, a character, or else in group 1 a letter that not every machine can put in a file's
   * name.
   */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])'|([\\p{L}&&[^\\x00-\\x7F]])");

  private static final Pattern WANTED_NAME =
      Pattern.compile("public\\.should\\.be\\.in\\.file: (?:kindname\\.\\w++, )?+([\\w$]++)");
  private static final Pattern HOME = Pattern.compile("java\\.home = (.++)");

  /** In what javap prints. */
  private static final Pattern MAIN_CLASS =
      Pattern.compile(
          "(?:class|interface) ([\\w.$]++)[^{]*+\\{[^}]*? void"
              + " main\\((?:java\\.lang\\.String(?:\\[]|\\.{3}))?\\)");

  private static final String QUICK = "-XX:TieredStopAtLevel=1";

  private JavaBuild() {}

  private static String inAscii(String text) {
    return FOREIGN
        .matcher(text)
        .replaceAll(
            found ->
                found.group(1) == null ? "$0" : "_u%04x".formatted(found.group(1).codePointAt(0)));
  }

  static Built build(String javac, Source source, Workspace workspace) throws IOException {
    for (Map.Entry<String, String> helper : source.helpers().entrySet()) {
      Files.writeString(
          workspace.work.resolve(inAscii(helper.getKey())), inAscii(helper.getValue()));
    }
    String text = inAscii(source.text());
    String own = inAscii(source.name());
    String file = own.matches("\\w{1,100}\\.java") ? own : "Main.java";
    Processes.Result result =
        compile(javac, file, text, workspace, "-XDrawDiagnostics", "-J-XshowSettings:properties");
    Matcher home = HOME.matcher(result.err());
    Path bin = home.find() ? Path.of(home.group(1).strip(), "bin") : null;
    if (!result.succeeded()) {
      Matcher wanted = WANTED_NAME.matcher(result.said());
      file = wanted.find() ? wanted.group(1) + ".java" : file;
      result = compile(javac, file, text, workspace);
    }
    if (!result.succeeded()) {
      throw CannotRun.notCompiling(
          Pattern.compile("_u(\\p{XDigit}{4})")
              .matcher(Complaint.start(result.said()))
              .replaceAll(found -> Character.toString(Integer.parseInt(found.group(1), 16))));
    }
    return new Built(
        List.of(
            tool(bin, "java"),
            QUICK,
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xss256m",
            "-cp",
            workspace.built.toString(),
            mainClass(bin, file, workspace)),
        null,
        file);
  }

  private static Processes.Result compile(
      String javac, String file, String text, Workspace workspace, String... options)
      throws IOException {
    Files.writeString(workspace.work.resolve(file), text);
    List<String> command =
        new ArrayList<>(
            List.of(
                javac,
                "-J" + QUICK,
                "-encoding",
                "UTF-8",
                "-cp",
                workspace.built.toString(),
                "-sourcepath",
                ".",
                "-d",
                workspace.built.toString(),
                file));
    command.addAll(List.of(options));
    return workspace.tool(command);
  }

  /** JDK 8 gives the folder of its runtime as its home, and keeps javap one folder above. */
  private static String tool(@Nullable Path bin, String name) {
    return Stream.ofNullable(bin)
        .flatMap(own -> Stream.of(own, own.resolve("../../bin")))
        .map(folder -> folder.resolve(name + (Tools.IS_WINDOWS ? ".exe" : "")))
        .filter(Files::exists)
        .map(Path::toString)
        .findFirst()
        .orElse(name);
  }

  /** Of several classes with a main method, the one that the file is named for. */
  private static String mainClass(@Nullable Path bin, String file, Workspace workspace)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(tool(bin, "javap"), "-J" + QUICK));
    try (Stream<Path> files = Files.walk(workspace.built)) {
      files.filter(Files::isRegularFile).map(Path::toString).sorted().forEach(command::add);
    }
    return MAIN_CLASS
        .matcher(workspace.tool(command).out())
        .results()
        .map(found -> found.group(1))
        .min(
            Comparator.comparing((String name) -> !("." + name + ".java").endsWith("." + file))
                .thenComparing(name -> !name.equals("Main")))
        .orElseThrow(() -> CannotRun.theirs("cli.noMain"));
  }
}
