package dev.pawnpaths.homework;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programming languages that {@code check} can take. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
public enum Toolchain {
  CPP("#include *+<(?:bits|iostream|cstdio)|\\bstd\\b", "cpp", "cc", "cxx"),
  C("#include *+[<\"]", "c"),
  JAVA("\\bstatic\\s++void\\s++main\\b", "java"),
  PYTHON("\\binput\\(|\\bsys\\.stdin", "py");

  private final Pattern sign;
  private final List<String> endings;

  Toolchain(String sign, String... endings) {
    this.sign = Pattern.compile(sign);
    this.endings = List.of(endings);
  }

  /** By a file's ending. Notepad and chat apps add {@code .txt} to it. */
  public static @Nullable Toolchain ofName(String name) {
    String own = name.toLowerCase(Locale.ROOT).replaceFirst("\\.txt$", "");
    return Stream.of(values())
        .filter(each -> each.endings.stream().anyMatch(ending -> own.endsWith("." + ending)))
        .findFirst()
        .orElse(null);
  }

  /** Of those, we open only a zip. */
  public static boolean isOtherArchive(String name) {
    return name.matches("(?is).*\\.(?:rar|7z|gz)");
  }

  /** For a text whose name does not tell. */
  static @Nullable Toolchain ofText(String text) {
    return Stream.of(values())
        .filter(each -> each.sign.matcher(text).find())
        .findFirst()
        .orElse(null);
  }

  public boolean isInterpreted() {
    return this == C || this == CPP;
  }
}
