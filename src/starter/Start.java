import static java.util.Map.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Makes a new project whose one route says hello. Run it from the top of this repository:
 *
 * <pre>java src/starter/Start.java NAME [FOLDER]</pre>
 *
 * <p>It copies only what is listed here, so a new package or class of ours does not reach it. Then
 * it copies {@code src/starter/files} over that, and changes the names.
 */
public final class Start {
  private static final String JAVA = "src/main/java/dev/pawnpaths/";
  private static final String MESSAGES = "src/main/resources/dev/pawnpaths/text";
  private static final Path OVERLAY = Path.of("src/starter/files");

  private static final List<String> WHOLE =
      List.of(
          ".gitattributes",
          ".gitignore",
          ".mvn",
          "mvnw",
          "mvnw.cmd",
          "samconfig.toml",
          "template.yaml",
          "src/main/resources/version.txt",
          JAVA + "lambda",
          JAVA + "text");

  /** The classes that are kept from the other packages. */
  private static final Map<String, String> CLASSES =
      Map.of(
          "board",
          "InvalidInput",
          "count",
          "Budget TooMuchWork",
          "input",
          "Fields Form JsonReader Languages Numbers SavedText",
          "api",
          "Api Body Caching Gzip JsonObject Preferences Problem ProblemReply Request Response"
              + " Version package-info",
          "local",
          "Arguments Console Exchanges InvokeCommand JsonValue LocalFunction LocalGateway Main"
              + " ServeCommand Server ServerLog package-info");

  /** Our words, and the new project's. */
  private static final Map<String, String> WORDS =
      Map.ofEntries(
          entry("pawnpaths.board", "pawnpaths.error"),
          entry("pawnpaths/board", "pawnpaths/error"),
          entry("pawnpaths.count", "pawnpaths.work"),
          entry("pawnpaths/count", "pawnpaths/work"),
          entry("Counts the paths of a pawn past a horse", "Says hello"),
          entry(", and serves a quiz on it", ""),
          entry(" or embed the quiz element", ""),
          entry(" A class of 40 opening a quiz makes 80.", ""),
          entry("The playground. The API is under /v1/.", "Add hello to this."),
          entry(", skipped-lines", ""),
          entry(",skipped-lines", ""),
          entry(" and the pages", ""),
          entry("      server.putFirst(new OwnComputer(server, null));\n", ""),
          entry(
"""
    if (args.length == 0
        && ModuleLayer.boot().findModule("java.desktop").isPresent()
        && DoubleClick.hasDesktop()) {
      DoubleClick.start(unicode(System.err));
      return;
    }
""",
              ""),
          entry(") + \"/\")", ") + \"/hello\")"),
          entry("            .addSubcommand(new CountCommand(console))\n", ""),
          entry("            .addSubcommand(new CheckCommand(console))\n", ""));

  /** The new project's files, by their paths. */
  private final Map<String, String> files = new TreeMap<>();

  private final String name;

  private Start(String name) {
    this.name = name;
  }

  public static void main(String[] args) throws IOException {
    if (args.length < 1 || args.length > 2) {
      stop("Usage: java src/starter/Start.java NAME [FOLDER]");
    }
    String name = args[0];
    // A stack's name may have only these characters, and a package's may not be a keyword.
    if (!name.matches("(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")
        || SourceVersion.isKeyword(name.replace("-", ""))) {
      stop(
          "NAME must be like hello or tide-table: up to 40 lower-case letters, digits and dashes,"
              + " and not a Java keyword.");
    }
    if (!Files.isDirectory(OVERLAY)) {
      stop("Run this from the top of the repository, where pom.xml is.");
    }
    Path folder = Path.of(args.length == 2 ? args[1] : "../" + name).toAbsolutePath().normalize();
    if (Files.exists(folder)) {
      stop(folder + " is already there. Give another FOLDER.");
    }
    Start start = new Start(name);
    start.gather();
    start.keepMessagesInUse();
    start.write(folder);
    System.out.println("Made " + folder + ". Its README.md says how to run it.");
  }

  private static void stop(String why) {
    System.err.println(why);
    System.exit(2);
  }

  private void gather() throws IOException {
    for (String path : WHOLE) {
      add(Path.of(""), Path.of(path));
    }
    for (var each : CLASSES.entrySet()) {
      for (String type : each.getValue().split(" ", -1)) {
        add(Path.of(""), Path.of(JAVA, each.getKey(), type + ".java"));
      }
    }
    add(OVERLAY, OVERLAY);
  }

  private void add(Path root, Path fileOrFolder) throws IOException {
    try (Stream<Path> all = Files.walk(fileOrFolder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString().replace('\\', '/'), read(file));
      }
    }
  }

  private static String read(Path file) throws IOException {
    String text = Files.readString(file);
    return file.toString().endsWith(".cmd") ? text : text.replace("\r\n", "\n");
  }

  /** Adds each of our messages that the code still names, unless the overlay has its own. */
  private void keepMessagesInUse() throws IOException {
    String code = String.join("", files.values());
    try (Stream<Path> languages = Files.list(Path.of(MESSAGES))) {
      for (Path file : languages.toList()) {
        String path = MESSAGES + "/" + file.getFileName();
        StringBuilder messages = new StringBuilder(files.getOrDefault(path, ""));
        if (messages.isEmpty()) {
          throw new IllegalStateException(OVERLAY.resolve(path) + " is missing");
        }
        for (String line : read(file).lines().toList()) {
          String key = line.split("=", 2)[0];
          if (line.contains("=")
              && code.contains('"' + key + '"')
              && messages.indexOf("\n" + key + "=") < 0) {
            messages.append(line).append('\n');
          }
        }
        files.put(path, messages.toString());
      }
    }
  }

  private void write(Path folder) throws IOException {
    for (var file : files.entrySet()) {
      Path path = folder.resolve(renamed(file.getKey()));
      Files.createDirectories(path.getParent());
      Files.writeString(path, renamed(file.getValue()));
    }
    folder.resolve("mvnw").toFile().setExecutable(true, false);
  }

  private String renamed(String text) {
    String renamed = text;
    for (var words : WORDS.entrySet()) {
      renamed = renamed.replace(words.getKey(), words.getValue());
    }
    return Pattern.compile("pawn-paths|pawnpaths|PawnPaths")
        .matcher(renamed)
        .replaceAll(found -> found.group().equals("pawnpaths") ? name.replace("-", "") : name);
  }
}
