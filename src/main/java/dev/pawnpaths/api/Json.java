package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.pawnpaths.board.Point;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * JSON as maps and lists, on Jackson's streaming parser. Binding to classes would take reflection,
 * which costs more at a cold start than all the rest of a request.
 */
public final class Json {
  private static final int MAX_DEPTH = 20;

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxNumberLength(Numbers.MAX_LENGTH)
                  .build())
          .build();

  private final JsonParser parser;
  private int valuesLeft;

  private Json(JsonParser parser, int maxValues) {
    this.parser = parser;
    valuesLeft = maxValues;
  }

  /**
   * The one value in the text. Numbers come back exact, as Integer, Long, BigInteger or BigDecimal.
   *
   * @throws Problem if it is not JSON, contradicts itself, or holds over {@code maxValues} values
   */
  public static @Nullable Object read(String text, int maxValues) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      return new Json(parser, maxValues).document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable Object document() {
    try {
      Object value = parser.nextToken() == null ? null : value();
      if (parser.nextToken() != null) {
        throw Problem.unreadable("More text follows the JSON" + where() + ". Send one value.");
      }
      return value;
    } catch (IOException | NumberFormatException e) {
      throw Problem.unreadable(
          e instanceof StreamConstraintsException
              ? "The JSON nests over "
                  + MAX_DEPTH
                  + " deep, or has a number or name that is far too long"
                  + where()
                  + "."
              : "The JSON is malformed"
                  + where()
                  + ". Put names in double quotes, and check the commas and brackets.");
    }
  }

  private String where() {
    JsonLocation at = parser.currentLocation();
    return " near line " + at.getLineNr() + ", column " + at.getColumnNr();
  }

  private @Nullable Object value() throws IOException {
    if (valuesLeft-- == 0) {
      throw Problem.tooLarge();
    }
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String name = parser.currentName();
        parser.nextToken();
        Object value = value();
        if (object.containsKey(name) && !Objects.equals(object.get(name), value)) {
          throw Problem.givenTwice(name);
        }
        object.put(name, value);
      }
      return object;
    }
    if (token == JsonToken.START_ARRAY) {
      List<@Nullable Object> array = new ArrayList<>(2);
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        array.add(value());
      }
      return array;
    }
    if (token.isNumeric()) {
      return token == JsonToken.VALUE_NUMBER_INT
          ? parser.getNumberValue()
          : parser.getDecimalValue();
    }
    if (token.isBoolean()) {
      return parser.getBooleanValue();
    }
    return token == JsonToken.VALUE_NULL ? null : parser.getText();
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
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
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
