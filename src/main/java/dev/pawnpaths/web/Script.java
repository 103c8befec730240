package dev.pawnpaths.web;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.pawnpaths.input.JsonReader;
import dev.pawnpaths.quiz.Language;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins a module and all that it imports into one file. Each request is a Lambda invocation, and a
 * class makes them all at once; one file also cannot be cached half old and half new.
 *
 * <p>Every imported module runs in a function of its own, which returns its exports. Only these
 * forms are understood, and any other line that starts with import or export is an error:
 *
 * <pre>
 * import { a, b } from "./file.js";
 * import sheet from "./file.css" with { type: "css" };
 * import texts from "../text/all.json" with { type: "json" };
 * export const, export function, export async function, export class, export { a, b };
 * </pre>
 *
 * <p>{@code text/all.json} stands for every language's file, by tag. It holds only the sections
 * that are named after a folder which the script draws on.
 */
public final class Script {
  private static final Pattern IMPORT =
      Pattern.compile(
          "^import (?:\\{([\\w,\\s]++)} from \"(\\.[\\w./-]+\\.js)\"|(\\w++) from"
              + " \"(\\.[\\w./-]++)\" with [^;]++);\n",
          Pattern.MULTILINE);
  private static final Pattern EXPORT =
      Pattern.compile(
          "^export (?:((?:const|class|function|async function) (\\w++))|\\{([\\w, ]++)};)",
          Pattern.MULTILINE);
  private static final Pattern LEFT_OVER =
      Pattern.compile("^(?:import|export)\\b.*", Pattern.MULTILINE);

  /**
   * A comment that has its lines to itself. Learners are on phones, and types are half of a file.
   */
  private static final Pattern COMMENT =
      Pattern.compile("^ *+(?://.*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/)\n", Pattern.MULTILINE);

  private static final String TEXTS = "text/all.json";

  private final UnaryOperator<String> files;
  private final StringBuilder joined = new StringBuilder();
  private final Set<String> begun = new LinkedHashSet<>();
  private final Map<String, List<String>> exports = new HashMap<>();

  private Script(UnaryOperator<String> files) {
    this.files = files;
  }

  /**
   * The script that starts at {@code entry}. {@code files} gives a file's text by its path.
   *
   * @throws IllegalStateException on a ring of imports, a missing export, or a form not listed
   *     above
   */
  public static String join(String entry, UnaryOperator<String> files) {
    Script script = new Script(files);
    script.module(entry);
    String texts =
        script.begun.contains(TEXTS)
            ? "const " + variable(TEXTS) + " = " + script.texts() + ";\n"
            : "";
    return texts
        + script.joined
        + "export const { "
        + String.join(", ", script.exportsOf(entry))
        + " } = "
        + variable(entry)
        + ";\n";
  }

  private void module(String path) {
    begun.add(path);
    List<String> names = new ArrayList<>();
    String code =
        IMPORT
            .matcher(withoutComments(path))
            .replaceAll(found -> Matcher.quoteReplacement(link(path, found)));
    code =
        EXPORT
            .matcher(code)
            .replaceAll(
                found -> {
                  names.addAll(names(found.group(2) != null ? found.group(2) : found.group(3)));
                  return "$1";
                });
    Matcher leftOver = LEFT_OVER.matcher(code);
    if (leftOver.find()) {
      throw new IllegalStateException(
          path + " has a form that cannot be joined: " + leftOver.group());
    }
    joined.append(
        "const "
            + variable(path)
            + " = (() => {\n"
            + code
            + "return { "
            + String.join(", ", names)
            + " };\n})();\n");
    exports.put(path, names);
  }

  /**
   * Joins what an import names, if that has not been done, and gives the line to put in its place.
   */
  private String link(String importer, MatchResult found) {
    boolean isModule = found.group(1) != null;
    String path = URI.create(importer).resolve(found.group(isModule ? 2 : 4)).getPath();
    if (!isModule) {
      if (begun.add(path) && !path.equals(TEXTS)) {
        styleSheet(path);
      }
      return "const " + found.group(3) + " = " + variable(path) + ";\n";
    }
    if (!begun.contains(path)) {
      module(path);
    }
    if (!exportsOf(path).containsAll(names(found.group(1)))) {
      throw new IllegalStateException(
          path + " does not export all of" + found.group(1) + "to " + importer);
    }
    return "const {" + found.group(1) + "} = " + variable(path) + ";\n";
  }

  private String withoutComments(String path) {
    return COMMENT.matcher(files.apply(path)).replaceAll("");
  }

  private List<String> exportsOf(String path) {
    List<String> names = exports.get(path);
    if (names == null) {
      throw new IllegalStateException(path + " is in a ring of imports");
    }
    return names;
  }

  private void styleSheet(String path) {
    if (!path.endsWith(".css")) {
      throw new IllegalStateException(path + " is not a style sheet");
    }
    joined.append(
        "const "
            + variable(path)
            + " = new CSSStyleSheet();\n"
            + variable(path)
            + ".replaceSync(\"");
    JsonStringEncoder.getInstance().quoteAsString(withoutComments(path), joined);
    joined.append("\");\n");
  }

  private String texts() {
    StringWriter json = new StringWriter();
    try (JsonGenerator out = JsonReader.FACTORY.createGenerator(json)) {
      out.writeStartObject();
      for (Language language : Language.values()) {
        out.writeObjectFieldStart(language.toString());
        try (JsonParser in =
            JsonReader.FACTORY.createParser(files.apply("text/" + language + ".json"))) {
          in.nextToken();
          while (in.nextFieldName() != null) {
            String folder = in.currentName() + "/";
            if (begun.stream().anyMatch(path -> path.startsWith(folder))) {
              out.copyCurrentStructure(in);
            } else {
              in.nextToken();
              in.skipChildren();
            }
          }
        }
        out.writeEndObject();
      }
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return json.toString();
  }

  private static List<String> names(String list) {
    return List.of(list.strip().split("\\s*+,\\s*+", 0));
  }

  private static String variable(String path) {
    return "$" + path.replaceAll("\\W", "_");
  }
}
