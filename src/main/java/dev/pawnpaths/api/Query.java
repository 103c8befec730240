package dev.pawnpaths.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a query string or a form. */
public final class Query {
  private Query() {}

  /** Splits first and then decodes once, so that an escaped {@code &} or {@code =} stays text. */
  public static Map<String, List<String>> parse(String raw) {
    Map<String, List<String>> query = new LinkedHashMap<>();
    for (String pair : (raw.startsWith("?") ? raw.substring(1) : raw).split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] parts = pair.split("=", 2);
        String name = decode(parts[0]);
        List<String> values = query.getOrDefault(name, new ArrayList<>());
        values.add(parts.length == 2 ? decode(parts[1]) : "");
        query.put(name, values);
      }
    }
    return query;
  }

  /** As in a browser, a {@code %} that starts no escape stands for itself. */
  static String decode(String escaped) {
    return escaped.indexOf('%') < 0
        ? escaped.replace('+', ' ')
        : URLDecoder.decode(StrayPercent.PATTERN.matcher(escaped).replaceAll("%25"), UTF_8);
  }

  /** Apart, so that a query with no escapes compiles no pattern. */
  private static final class StrayPercent {
    static final Pattern PATTERN = Pattern.compile("%(?!\\p{XDigit}{2})");
  }
}
