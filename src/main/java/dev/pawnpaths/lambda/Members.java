package dev.pawnpaths.lambda;

import dev.pawnpaths.api.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object in an event. Gateways and consoles leave members out or null; here those are empty. */
final class Members {
  private final Map<?, ?> members;

  Members(@Nullable Object value) {
    members = value instanceof Map<?, ?> map ? map : Map.of();
  }

  boolean has(String name) {
    return members.get(name) != null;
  }

  Members object(String name) {
    return new Members(members.get(name));
  }

  /**
   * A member that is not text, like a body written as an object in a hand-made event, becomes JSON.
   */
  String text(String name) {
    return asText(members.get(name));
  }

  private static String asText(@Nullable Object value) {
    return value == null
        ? ""
        : value instanceof Map || value instanceof List ? Json.write(value) : value.toString();
  }

  Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : members.entrySet()) {
      texts.put(member.getKey().toString(), asText(member.getValue()));
    }
    return texts;
  }

  Map<String, List<String>> lists() {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : members.entrySet()) {
      List<String> values = new ArrayList<>();
      for (Object value :
          member.getValue() instanceof List<?> list ? list : List.of(asText(member.getValue()))) {
        values.add(asText(value));
      }
      lists.put(member.getKey().toString(), values);
    }
    return lists;
  }
}
