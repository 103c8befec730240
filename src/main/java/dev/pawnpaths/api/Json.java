package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.board.Point;
import dev.pawnpaths.input.JsonReader;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON as maps and lists.
 *
 * @deprecated Use {@link JsonReader} to read, and a {@link JsonObject} to write.
 */
@Deprecated
public final class Json {
  private Json() {}

  /**
   * The one value in the text.
   *
   * @throws Problem if it is not JSON, contradicts itself, or holds over {@code maxValues} values
   */
  public static @Nullable Object read(String text, int maxValues) {
    try {
      Object value = JsonReader.read(text);
      if (size(value) > maxValues) {
        throw Problem.tooLarge();
      }
      return value;
    } catch (InvalidInput refusal) {
      throw Problem.of(refusal);
    }
  }

  private static long size(@Nullable Object value) {
    Collection<?> inside =
        value instanceof Map<?, ?> map
            ? map.values()
            : value instanceof List<?> list ? list : List.of();
    return 1 + inside.stream().mapToLong(Json::size).sum();
  }

  /** A map that keeps the order of its arguments: name, value, name, value... */
  public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
    }
    return object;
  }

  /**
   * Writes maps, lists, booleans, ints and null as themselves, and a point as {@code [x,y]}. All
   * else is written as a string, so no count can become a number for JavaScript to round.
   */
  public static String write(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JsonReader.FACTORY.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof Map<?, ?> object) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : object.entrySet()) {
        out.writeFieldName(member.getKey().toString());
        write(member.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof List<?> array) {
      out.writeStartArray();
      for (Object element : array) {
        write(element, out);
      }
      out.writeEndArray();
    } else if (value instanceof Point point) {
      out.writeArray(new int[] {point.x(), point.y()}, 0, 2);
    } else if (value instanceof Integer number) {
      out.writeNumber(number);
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value == null) {
      out.writeNull();
    } else {
      out.writeString(value.toString());
    }
  }
}
