package dev.pawnpaths.web;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A module, taken apart so that its body can run in a function. Only these forms are understood,
 * with the imports first. Any other use of import or export is refused.
 *
 * <pre>
 * import { a, b } from "./file.js";
 * import sheet from "./file.css" with { type: "css" };
 * import texts from "../text/all.json" with { type: "json" };
 * export const a = …;   export function, export async function, export class;   export { a, b };
 * import.meta.url, which is the address of the joined script
 * </pre>
 */
record SourceModule(List<Import> imports, String body, List<String> exports) {
  /**
   * @param binding such as {@code { a, b }} or {@code sheet}
   * @param type {@code js}, or what the import says that the file is
   */
  record Import(String binding, String path, String type) {
    List<String> names() {
      return binding.startsWith("{")
          ? split(binding.substring(1, binding.length() - 1))
          : List.of();
    }
  }

  private static final String NAMES = "\\{((?:\\s*+\\w++\\s*+(?:,\\s*+|(?=})))++)}";
  private static final Pattern IMPORT =
      Pattern.compile(
          "\\G\\s*+import (?<binding>"
              + NAMES
              + "|\\w++) from \"(?<path>_++)\"(?: with \\{ type: \"(?<type>_++)\" })?;\n");
  private static final Pattern EXPORT =
      Pattern.compile(
          "(?m)^export (?:(?=(const|class|function|async function) (\\w++)[ (])|" + NAMES + ";)");
  private static final Pattern OTHER_FORM =
      Pattern.compile(
          "(?<![\\w$])(?<![^.]\\.)(?:import(?!\\.meta\\.url\\b)|export)(?![\\w$])|(?<![\\w$])\\$\\w");
  private static final Pattern NESTING =
      Pattern.compile("[(\\[{}\\]),;:]|\n(?=\\w)|(?<![\\w$])(?<![^.]\\.)(?:async|await)(?![\\w$])");

  static SourceModule read(String path, String source) {
    JavaScript script = JavaScript.read(path, source);
    List<Import> imports = new ArrayList<>();
    int end = 0;
    for (Matcher found = IMPORT.matcher(script.code()); found.find(); end = found.end()) {
      String from = script.text().substring(found.start("path"), found.end("path"));
      String type =
          found.group("type") == null
              ? "js"
              : script.text().substring(found.start("type"), found.end("type"));
      if (!from.matches("\\.\\.?/[\\w./-]+\\." + Pattern.quote(type))
          || found.group("binding").startsWith("{") != type.equals("js")) {
        throw new CannotJoin(path, "an import of another kind", script.text(), found.start("path"));
      }
      imports.add(
          new Import(found.group("binding"), URI.create(path).resolve(from).getPath(), type));
    }
    StringBuilder text = new StringBuilder(script.text().substring(end));
    StringBuilder code = new StringBuilder(script.code().substring(end));
    List<String> exports = new ArrayList<>();
    for (Matcher found = EXPORT.matcher(code); found.find(0); ) {
      exports.addAll(exported(path, imports, found, text.toString(), code.toString()));
      // A list leaves its semicolon, which may be all that ends the statement before it.
      int cut = found.end() - (found.group(1) == null ? 1 : 0);
      text.delete(found.start(), cut);
      code.delete(found.start(), cut);
    }
    for (String name : exports) {
      // An importer gets a copy, so it would not see a later change.
      Matcher assigned =
          Pattern.compile("(?<![\\w$.]|const |let )" + name + "\\s*+(?:\\?\\?|\\|\\||&&)?=(?![=>])")
              .matcher(code);
      if (!code.toString().contains("const " + name + " ") && assigned.find()) {
        throw new CannotJoin(path, "an export that may change", text.toString(), assigned.start());
      }
    }
    Matcher other = OTHER_FORM.matcher(code);
    if (other.find()) {
      throw new CannotJoin(
          path, "an unknown form, or a name that starts with $", text.toString(), other.start());
    }
    refuseTopLevelAwait(path, text.toString(), code.toString());
    return new SourceModule(imports, text.toString(), exports);
  }

  private static List<String> exported(
      String path, List<Import> imported, Matcher export, String text, String code) {
    if (export.group(1) == null) {
      List<String> names = split(export.group(3));
      for (String name : names) {
        if (imported.stream()
                .noneMatch(each -> each.binding().equals(name) || each.names().contains(name))
            && !Pattern.compile(
                    "(?m)^(?:export )?(?:const|class|function|async function) " + name + "\\b")
                .matcher(code)
                .find()) {
          throw new CannotJoin(path, "an export that may change", text, export.start());
        }
      }
      return names;
    }
    int depth = 0;
    Matcher token = NESTING.matcher(code).region(export.end(), code.length());
    while (export.group(1).equals("const")
        && token.find()
        && !(depth == 0 && token.group().equals(";"))) {
      depth += step(token.group());
      if (depth == 0 && token.group().equals(",")) {
        throw new CannotJoin(path, "two names in one export", text, export.start());
      }
    }
    return List.of(export.group(2));
  }

  /** The function round a module is not async, so each await needs an async function of its own. */
  private static void refuseTopLevelAwait(String path, String text, String code) {
    int depth = 0;
    int asyncDepth = -1; // Where the outermost async function began, or -1 outside any.
    for (Matcher token = NESTING.matcher(code); token.find(); ) {
      depth += step(token.group());
      if (asyncDepth < 0 && token.group().equals("async")) {
        asyncDepth = depth;
      } else if (asyncDepth < 0 && token.group().equals("await")) {
        throw new CannotJoin(path, "an await outside any async function", text, token.start());
      } else if (depth < asyncDepth || (depth == asyncDepth && "},;:\n".contains(token.group()))) {
        asyncDepth = -1;
      }
    }
  }

  private static int step(String token) {
    return "([{".contains(token) ? 1 : ")]}".contains(token) ? -1 : 0;
  }

  private static List<String> split(String names) {
    return List.of(names.strip().split("\\s*+,\\s*+", 0));
  }
}
