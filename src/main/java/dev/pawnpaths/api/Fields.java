package dev.pawnpaths.api;

import dev.pawnpaths.board.TypedText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Named values from a query, a form, JSON or a judge's line, alike. Names ignore case. A null or a
 * blank, as an empty box on a form sends, is no value. Only the allowed names can be added.
 */
final class Fields {
  private final List<String> allowed;
  private final Map<String, List<Object>> values = new LinkedHashMap<>();

  Fields(List<String> allowed) {
    this.allowed = allowed;
  }

  /** The query and, for a POST, the body. */
  static Fields of(Request request, List<String> allowed) {
    Fields fields = new Fields(allowed).addQuery(request.query());
    if (request.isRead()) {
      if (request.body().length > 0) {
        throw Problem.unreadable(
            "A GET has no body. Send this as a POST, or put the fields in the query.");
      }
      return fields;
    }
    Body body = Body.of(request);
    if (body.isJson()) {
      return fields.addBoard(body.json());
    }
    if (body.isForm()) {
      return fields.addQuery(Query.parse(body.text().strip()));
    }
    return body.text().isBlank() ? fields : fields.addBoard(body.text());
  }

  Fields addQuery(Map<String, List<String>> query) {
    for (Map.Entry<String, List<String>> field : query.entrySet()) {
      for (String value : field.getValue()) {
        add(field.getKey(), value);
      }
    }
    return this;
  }

  /** An object, a judge's line, or that line's four numbers as a list. */
  Fields addBoard(@Nullable Object board) {
    Map<?, ?> members;
    if (board instanceof Map<?, ?> object) {
      members = object;
    } else if (board instanceof String text) {
      members = Sheet.onlyBoard(text);
    } else if (board instanceof List<?> list && list.size() == JudgeLine.FIELDS.size()) {
      members = JudgeLine.named(list);
    } else {
      throw Problem.unreadable(
          "Send a board as an object, such as {\"n\":6,\"m\":6,\"x\":3,\"y\":3}, or as the line 6 6"
              + " 3 3.");
    }
    for (Map.Entry<?, ?> member : members.entrySet()) {
      add(member.getKey().toString(), member.getValue());
    }
    return this;
  }

  private void add(String typedName, @Nullable Object value) {
    String name = plainName(typedName);
    if (name.equals("_")) {
      return;
    }
    if (!allowed.contains(name)) {
      throw Problem.unknown(typedName, String.join(", ", allowed));
    }
    if (value != null && !(value instanceof String text && text.isBlank())) {
      List<Object> given = values.getOrDefault(name, new ArrayList<>());
      given.add(value);
      values.put(name, given);
    }
  }

  static String plainName(String typed) {
    return TypedText.plain(typed).toLowerCase(Locale.ROOT);
  }

  /** Whether the value is an object with a member of this name, in any case. */
  static boolean isIn(@Nullable Object value, String name) {
    if (value instanceof Map<?, ?> object) {
      for (Object member : object.keySet()) {
        if (plainName(member.toString()).equals(name)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Refuses any of the other fields, which would contradict what is given. */
  void refuseBeside(String given, List<String> others) {
    for (String other : others) {
      if (!other.equals(given) && has(other)) {
        throw Problem.conflict(other, "Give " + given + " or " + other + ", not both.");
      }
    }
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  List<Object> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  /** The value of a field that may be repeated only if it agrees with itself. */
  @Nullable Object one(String name) {
    Object first = null;
    for (Object value : all(name)) {
      if (first != null && !first.equals(value) && !first.toString().equals(value.toString())) {
        throw Problem.givenTwice(name);
      }
      first = value;
    }
    return first;
  }

  /** A string as it was sent, or a JSON number as its digits. */
  @Nullable String text(String name) {
    Object value = one(name);
    if (value instanceof Map || value instanceof List) {
      throw Problem.invalid(name, name + " must be text, not " + Problem.quote(value) + ".");
    }
    return value == null ? null : value.toString();
  }

  int number(String name, int min, int max, int otherwise) {
    return has(name) ? Numbers.between(name, one(name), min, max) : otherwise;
  }

  /** The option whose {@code toString} is the value, in any case and with _ for -. */
  <T> T choice(String name, List<T> options, T otherwise) {
    String typed = text(name);
    if (typed == null) {
      return otherwise;
    }
    String plain = plainName(typed).replace('_', '-');
    for (T option : options) {
      if (String.valueOf(option).equals(plain)) {
        return option;
      }
    }
    throw Problem.invalid(
        name, name + " must be one of " + options + ", not " + Problem.quote(typed) + ".");
  }

  boolean flag(String name, boolean otherwise) {
    String value = choice(name, List.of("true", "false", "1", "0"), String.valueOf(otherwise));
    return value.equals("true") || value.equals("1");
  }
}
