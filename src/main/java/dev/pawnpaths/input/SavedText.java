package dev.pawnpaths.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;

/** Turns the bytes that people save or send into text, whatever their encoding. */
public final class SavedText {
  /** What a byte that is not UTF-8 is read as. */
  private static final String LOST = "\uFFFD";

  private SavedText() {}

  /** UTF-8 or UTF-16, with or without a byte-order mark; or GB 18030, as Chinese Windows saves. */
  public static String decode(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.startsWith(LOST + LOST) && text.indexOf(0) >= 0) {
      text = markedUtf16(bytes);
    } else if (bytes.length >= 2 && (bytes[0] == 0 || bytes[1] == 0)) {
      text = new String(bytes, bytes[0] == 0 ? UTF_16BE : UTF_16LE);
    } else if (text.contains(LOST)) {
      text = utf8OrChinese(bytes);
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** GB 18030 if the bytes are that and are not UTF-8. Otherwise UTF-8. */
  public static String utf8OrChinese(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (!text.contains(LOST) || Arrays.equals(text.getBytes(UTF_8), bytes)) {
      return text;
    }
    String chinese = new String(bytes, Charset.forName("GB18030"));
    return chinese.contains(LOST) ? text : chinese;
  }

  /**
   * UTF-16 that starts with its mark, FF FE or FE FF.
   *
   * <p>A gateway that takes such a body for text replaces each byte that is not UTF-8 with the
   * three bytes of U+FFFD, which puts the rest out of step. Turning each of those back into one
   * byte, FF, restores the step. Chinese is lost, but digits and separators are whole. The mark is
   * lost too, so the order is then told by which half of the first character is 0.
   */
  private static String markedUtf16(byte[] bytes) {
    String replaced = new String(LOST.getBytes(UTF_8), ISO_8859_1);
    byte[] units = new String(bytes, ISO_8859_1).replace(replaced, "ÿ").getBytes(ISO_8859_1);
    boolean markIsLost = bytes[0] != (byte) 0xFE && bytes[0] != (byte) 0xFF;
    boolean bigEndian = markIsLost ? units[2] == 0 : bytes[0] == (byte) 0xFE;
    return new String(units, 2, units.length - 2, bigEndian ? UTF_16BE : UTF_16LE);
  }
}
