package dev.pawnpaths.input;

import dev.pawnpaths.board.InvalidInput;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a body holds, which decides what its values mean when it gives them no names. Its format is
 * told from its text, and not from a label: {@code curl -d} calls everything a form, and {@code
 * fetch} calls everything plain text.
 */
public enum Payload {
  /** Named fields, or one board written as a line or a list. */
  BOARD,
  /** A field named {@code boards} and what they share, or else the boards alone. */
  BOARDS,
  /** Only named fields, in JSON or a form. */
  FIELDS,
  /** Named fields, or else a program's source as it was saved. */
  SOURCE;

  /** An object, or a list of objects, lists or strings. {@code [6,6] [3,3]} is a judge's line. */
  public static boolean isJson(String text) {
    String start = text.stripLeading();
    String next = start.startsWith("[") ? start.substring(1).stripLeading() : "";
    return start.startsWith("{") || (!next.isEmpty() && "{[]\"".indexOf(next.charAt(0)) >= 0);
  }

  public static boolean isForm(String text) {
    return text.indexOf('=') >= 0 && text.strip().indexOf('\n') < 0;
  }

  /**
   * Whether the text is a source by itself. Every program has a bracket, and none starts as a form
   * or as JSON does.
   */
  public boolean isSavedSource(String text) {
    return this == SOURCE
        && !isJson(text)
        && text.contains("(")
        && !text.matches("(?s)\\s*+(?:'?\\{|(?:source|runs|lang|judge|input)=).*");
  }

  /** Adds what the text says to the fields. */
  public void read(String text, Fields fields, Sheets sheets) {
    if (this == BOARDS && fields.has("boards")) {
      throw InvalidInput.invalid("boards", "batch.query");
    }
    if (isSavedSource(text)) {
      fields.add("source", text);
      return;
    }
    if (isJson(text)) {
      add(JsonReader.read(text), fields, sheets);
      return;
    }
    Map<String, List<String>> form = isForm(text) ? Form.parse(text.strip()) : Map.of();
    if (this == BOARDS ? Fields.isIn(form, "boards") : !form.isEmpty()) {
      fields.addForm(form);
    } else if (!text.isBlank()) {
      add(text, fields, sheets);
    } else if (this == BOARDS) {
      throw InvalidInput.unreadable("sheet.empty");
    }
  }

  /** Adds a text, or a value that has been read from JSON. */
  public void add(@Nullable Object value, Fields fields, Sheets sheets) {
    if (this == BOARD) {
      Boards.add(value, fields, sheets);
    } else if (this == FIELDS || this == SOURCE) {
      if (!(value instanceof Map<?, ?> object)) {
        throw InvalidInput.unreadable("json.object");
      }
      fields.addMembers(object);
    } else if (!(value instanceof Map<?, ?> object)) {
      fields.add("boards", value);
    } else if (Fields.isIn(object, "n") && !Fields.isIn(object, "boards")) {
      fields.add("boards", List.of(object));
    } else {
      fields.addMembers(object);
    }
  }
}
