package dev.pawnpaths.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A request's body as text. Its kind is told from the text, not from Content-Type: {@code curl -d}
 * calls everything a form, and {@code fetch} calls everything plain text.
 */
public record Body(String text) {
  /** As base64, this still fits Lambda's 6 MB event. */
  public static final int MAX_BYTES = 4 << 20;

  /** What a byte that is not UTF-8 is read as. */
  private static final String LOST = "\uFFFD";

  static Body of(Request request) {
    if (request.body().length > MAX_BYTES) {
      throw Problem.tooLarge();
    }
    String type = request.header("content-type").toLowerCase(Locale.ROOT);
    if (type.startsWith("multipart/")) {
      throw Problem.unreadable(
          "A multipart form is not read. Send the text itself, as curl --data-binary @file does.");
    }
    Body body = decode(request.body());
    // What curl --data-urlencode makes of JSON or a judge's line.
    boolean escaped =
        type.contains("urlencoded")
            && !body.isJson()
            && !body.isForm()
            && body.text.indexOf(' ') < 0
            && body.text.indexOf('\n') < 0;
    return escaped ? new Body(Query.decode(body.text)) : body;
  }

  /** UTF-8 or UTF-16, with or without a byte-order mark; or GB 18030, as Chinese Windows saves. */
  public static Body decode(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.startsWith(LOST + LOST) && text.indexOf(0) >= 0) {
      // UTF-16's mark. If the body was labelled as text, the gateway has already replaced each byte
      // that is not UTF-8. Putting a byte back keeps the digits and separators, which is enough.
      byte[] units =
          new String(bytes, ISO_8859_1)
              .replace(new String(LOST.getBytes(UTF_8), ISO_8859_1), "ÿ")
              .getBytes(ISO_8859_1);
      boolean bigEndian = bytes[0] == (byte) 0xFE || (bytes[0] != (byte) 0xFF && units[2] == 0);
      text = new String(units, 2, units.length - 2, bigEndian ? UTF_16BE : UTF_16LE);
    } else if (bytes.length >= 2 && (bytes[0] == 0 || bytes[1] == 0)) {
      text = new String(bytes, bytes[0] == 0 ? UTF_16BE : UTF_16LE);
    } else if (text.contains(LOST) && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      String chinese = new String(bytes, Charset.forName("GB18030"));
      text = chinese.contains(LOST) ? text : chinese;
    }
    return new Body(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  /** An object, or a list of objects or lists. {@code [6,6] [3,3]} is a judge's line. */
  boolean isJson() {
    String start = text.stripLeading();
    String next = start.isEmpty() ? "" : start.substring(1).stripLeading();
    return start.startsWith("{")
        || (start.startsWith("[") && !next.isEmpty() && "{[]\"".indexOf(next.charAt(0)) >= 0);
  }

  boolean isForm() {
    return text.indexOf('=') >= 0 && text.strip().indexOf('\n') < 0;
  }

  @Nullable Object json() {
    return Json.read(text, Integer.MAX_VALUE);
  }
}
