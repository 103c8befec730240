package dev.pawnpaths.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pawnpaths.input.JsonReader;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * A value that writes itself as a JSON object. Write a number that may pass 2⁵³ as a string, so
 * that JavaScript cannot round it.
 */
public interface JsonObject {
  /** Writes the members, without the braces round them. */
  void writeMembers(JsonGenerator out) throws IOException;

  default void write(JsonGenerator out) throws IOException {
    out.writeStartObject();
    writeMembers(out);
    out.writeEndObject();
  }

  default void writeField(String name, JsonGenerator out) throws IOException {
    out.writeFieldName(name);
    write(out);
  }

  default String toJson() {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JsonReader.FACTORY.createGenerator(text)) {
      write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static void writeList(String name, List<? extends JsonObject> objects, JsonGenerator out)
      throws IOException {
    out.writeArrayFieldStart(name);
    for (JsonObject object : objects) {
      object.write(out);
    }
    out.writeEndArray();
  }

  static void writeTexts(String name, Map<String, String> texts, JsonGenerator out)
      throws IOException {
    out.writeObjectFieldStart(name);
    for (Map.Entry<String, String> text : texts.entrySet()) {
      out.writeStringField(text.getKey(), text.getValue());
    }
    out.writeEndObject();
  }
}
