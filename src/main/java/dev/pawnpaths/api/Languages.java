package dev.pawnpaths.api;

import dev.pawnpaths.quiz.Language;

/** Chooses a reply's language: by {@code lang}, or else Accept-Language, or else English. */
final class Languages {
  private Languages() {}

  static Language of(Fields fields, Request request) {
    String tag = fields.text("lang");
    if (tag != null) {
      Language language = Language.match(Fields.plainName(tag));
      if (language == null) {
        throw Problem.invalid(
            "lang", "lang must be en, zh-Hans or zh-Hant, not " + Problem.quote(tag) + ".");
      }
      return language;
    }
    for (String accepted : Preferences.of(request.header("accept-language"))) {
      Language language = Language.match(accepted);
      if (language != null) {
        return language;
      }
    }
    return Language.ENGLISH;
  }

  static Response label(Response response, Language language) {
    return response.with("content-language", language.toString()).with("vary", "Accept-Language");
  }
}
