package dev.pawnpaths.api;

import dev.pawnpaths.input.Form;
import java.util.List;
import java.util.Map;

/**
 * Reads a query string.
 *
 * @deprecated Use {@link Form#parse}.
 */
@Deprecated
public final class Query {
  private Query() {}

  public static Map<String, List<String>> parse(String raw) {
    return Form.parse(raw);
  }
}
