package dev.pawnpaths.api;

import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.count.TooMuchWork;
import java.util.LinkedHashMap;
import java.util.Map;

/** A refusal, as RFC 9457 describes it. Every error reply is made here. */
public final class Problem extends RuntimeException {
  private static final int MAX_QUOTE = 40;

  private final int status;
  private final String code;
  private final String field;

  private Problem(int status, String code, String field, String detail) {
    super(detail, null, false, false);
    this.status = status;
    this.code = code;
    this.field = field;
  }

  /** Any failure but a refusal of ours becomes a bare 500. */
  public static Problem of(Throwable failure) {
    if (failure instanceof Problem problem) {
      return problem;
    }
    String detail = String.valueOf(failure.getMessage());
    if (failure instanceof InvalidInput invalid) {
      return invalid(invalid.field(), detail);
    }
    if (failure instanceof TooMuchWork refused) {
      return tooMuchWork(refused.field(), detail);
    }
    return new Problem(500, "internal_error", "", "");
  }

  public static Problem unreadable(String detail) {
    return new Problem(400, "unreadable", "body", detail);
  }

  static Problem missing(String field, String mend) {
    return new Problem(400, "missing_field", field, field + " is missing. " + mend);
  }

  static Problem invalid(String field, String detail) {
    return new Problem(400, "invalid_field", field, detail);
  }

  static Problem unknown(String field, String known) {
    return new Problem(
        400,
        "unknown_field",
        cut(field),
        quote(field) + " is not a field here. Use only " + known + ".");
  }

  static Problem conflict(String field, String detail) {
    return new Problem(400, "conflicting_fields", cut(field), detail);
  }

  static Problem givenTwice(String field) {
    return conflict(field, quote(field) + " has two different values. Give it once.");
  }

  static Problem notFound() {
    return new Problem(
        404,
        "not_found",
        "path",
        "There is no such route. Try /v1/count?n=6&m=6&x=3&y=3; /openapi.json lists the rest.");
  }

  static Problem methodNotAllowed(String allowed) {
    return new Problem(405, "method_not_allowed", "method", "Use one of " + allowed + ".");
  }

  public static Problem tooLarge() {
    return new Problem(
        413, "too_large", "body", "Send at most " + Body.MAX_BYTES + " bytes in one request.");
  }

  static Problem tooMuchWork(String field, String detail) {
    return new Problem(422, "too_much_work", field, detail);
  }

  /** A caller's value for a message: short, and on one line. */
  static String quote(Object value) {
    if (value instanceof Map || value instanceof Iterable) {
      return value instanceof Map ? "an object" : "a list";
    }
    return value instanceof String text ? "'" + cut(text) + "'" : cut(value.toString());
  }

  private static String cut(String text) {
    String start = text.length() > MAX_QUOTE ? text.substring(0, MAX_QUOTE) + "…" : text;
    return start.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", " ");
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }

  public Map<String, Object> json() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("type", "about:blank");
    json.put(
        "title",
        switch (status) {
          case 400 -> "Bad Request";
          case 404 -> "Not Found";
          case 405 -> "Method Not Allowed";
          case 413 -> "Content Too Large";
          case 422 -> "Unprocessable Content";
          default -> "Internal Server Error";
        });
    json.put("status", status);
    json.put("code", code);
    if (status != 500) {
      json.put("field", field);
      json.put("detail", String.valueOf(getMessage()));
    }
    return json;
  }

  Response response() {
    return Response.text(status, "application/problem+json", Json.write(json()))
        .with("cache-control", "no-store");
  }
}
