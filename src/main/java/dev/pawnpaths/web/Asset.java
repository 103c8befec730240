package dev.pawnpaths.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** A file as the function sends it. Each header is a line, such as {@code name: value}. */
record Asset(String text, List<String> headers) {
  /** Enough of a hash to tell one release's file from another's. */
  private static final int TAG_LENGTH = 16;

  static Asset of(String type, String text) {
    return new Asset(text, List.of(contentType(type)));
  }

  static Asset withPolicy(String type, String text, String policy) {
    return new Asset(text, List.of(contentType(type), "content-security-policy: " + policy));
  }

  private static String contentType(String type) {
    return "content-type: " + type + "; charset=utf-8";
  }

  /**
   * Writes NAME.gz, and its headers in NAME.headers. Every browser takes gzip, so that is the only
   * form.
   */
  void write(Path folder, String name) throws IOException {
    byte[] plain = text.getBytes(UTF_8);
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve(name + ".gz")))) {
      out.write(plain);
    }
    String tag = sha256(plain).substring(0, TAG_LENGTH);
    Files.writeString(
        folder.resolve(name + ".headers"),
        "%s\netag: \"%s\"\n".formatted(String.join("\n", headers), tag));
  }

  /** What a security policy says to allow this script or style, and no other. */
  static String allowing(String inline) {
    return "'sha256-" + sha256(inline.getBytes(UTF_8)) + "'";
  }

  private static String sha256(byte[] bytes) {
    try {
      return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
