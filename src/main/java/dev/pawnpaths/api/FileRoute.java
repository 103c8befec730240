package dev.pawnpaths.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.quiz.Language;
import dev.pawnpaths.render.Resources;
import dev.pawnpaths.render.Xml;
import dev.pawnpaths.web.Script;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages, their scripts, and the API's description. */
final class FileRoute {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " base-uri 'none'; form-action 'self'";

  /** A file in both of the forms that it is sent in. */
  private record Made(Response plain, Response gzipped) {}

  /** Each script is joined once, by the first request for it. */
  private static final Map<String, Made> MADE = new ConcurrentHashMap<>();

  private FileRoute() {}

  /**
   * The page at the root. Links are relative, since the function cannot see a base path. But opened
   * at /prod with no slash, ./ is not ours.
   */
  static Response home(Call call, String file) {
    String clientPath = call.request().clientPath();
    String last = clientPath.substring(clientPath.lastIndexOf('/') + 1);
    String html = html(file, last.isEmpty() ? "./" : "./" + last + "/");
    return file("text/html", html)
        .with("content-security-policy", POLICY + "; frame-ancestors 'none'");
  }

  /**
   * A page that arrives with its script, so that one refused request cannot leave it blank. The
   * name is that of its folder, its HTML and its script. Other sites may put it in an iframe.
   */
  static Response page(Call call, String name) {
    String root = call.request().clientPath().endsWith("/") ? "../" : "./";
    return made(call, root + name, key -> withScript(name, root));
  }

  private static Response withScript(String name, String root) {
    String script =
        Script.join(name + "/" + name + ".js", FileRoute::read)
            .replace("import.meta.url", "new URL(\"" + root + "\", location.href)")
            .replace("</script", "<\\/script");
    String html =
        html(name + "/" + name + ".html", root)
            .replace(" src=\"" + root + name + ".js\"></script>", ">" + script + "</script>");
    String policy =
        POLICY.replace("script-src 'self'", "script-src 'self' 'sha256-" + sha256(script) + "'");
    return file("text/html", html).with("content-security-policy", policy);
  }

  static String sha256(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  private static String read(String file) {
    return Resources.read("web/" + file);
  }

  private static String html(String file, String root) {
    return read(file).replace("=\"./", "=\"" + Xml.escape(root));
  }

  static Response script(Call call, String entry) {
    return made(call, entry, key -> file("text/javascript", Script.join(entry, FileRoute::read)));
  }

  private static Response made(Call call, String key, Function<String, Response> make) {
    Made made = MADE.computeIfAbsent(key, make.andThen(plain -> new Made(plain, Gzip.of(plain))));
    return Gzip.isAccepted(call.request()) ? made.gzipped() : made.plain();
  }

  /** The file lists only English, so that a new language need not be added there too. */
  static Response openApi() {
    String tags =
        Stream.of(Language.values()).map(Language::toString).collect(Collectors.joining("\", \""));
    String json =
        read("openapi.json").replace("\"enum\": [\"en\"]", "\"enum\": [\"" + tags + "\"]");
    return file("application/json", json);
  }

  private static Response file(String type, String text) {
    return Response.text(200, type, text).with("cache-control", "public, max-age=3600");
  }
}
