package dev.pawnpaths.cpp.syntax;

import dev.pawnpaths.text.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which header declares which name, as {@code src/headers/ask.py} has asked g++ 9, 12 and 15. A
 * name is written as {@code ::printf}, {@code std::sort}, {@code #EOF} or {@code #assert()}.
 */
public final class Headers {
  public enum Kind {
    MACRO,
    NAMESPACE,
    /** A struct, whose name a variable may take. */
    TYPE,
    ALIAS,
    FUNCTION,
    VARIABLE,
    TEMPLATE
  }

  /**
   * The columns of the table. Each number has a bit for each of {@link #ASKED}.
   *
   * @param always the headers that declare the name in every version and standard
   * @param inCpp14 those that do in g++ 12 with C++14
   * @param usually the same, or for a newer name, those of the first standard that has it
   * @param ever those that do in any version or standard
   */
  public record Entry(Kind kind, long always, long inCpp14, long usually, long ever) {
    public boolean isType() {
      return kind == Kind.TYPE || kind == Kind.ALIAS;
    }
  }

  /** The headers that the table covers. */
  static final List<String> ASKED;

  /** The other headers that exist. A folder, such as {@code sys/}, stands for all that it holds. */
  private static final Set<String> OTHERS;

  private static final Map<String, Entry> BY_NAME = new HashMap<>();

  static {
    String[] lines = Resources.read("dev/pawnpaths/cpp/syntax/headers.txt").split("\n", 0);
    ASKED = List.of(lines[1].split(" ", 0));
    OTHERS = Set.of(lines[2].split(" ", 0));
    for (int i = 3; i < lines.length; i++) {
      String[] words = lines[i].split(" ", 0);
      Entry entry =
          new Entry(
              Kind.valueOf(words[0].toUpperCase(Locale.ROOT)),
              Long.parseLong(words[1], 16),
              Long.parseLong(words[2], 16),
              Long.parseLong(words[3], 16),
              Long.parseLong(words[4], 16));
      for (int word = 5; word < words.length; word++) {
        BY_NAME.put(words[word], entry);
      }
    }
  }

  private Headers() {}

  public static @Nullable Entry entry(String name) {
    return BY_NAME.get(name);
  }

  /** For a name as a source has it, with {@code std::} or without. */
  static @Nullable Entry find(String written) {
    Entry entry = entry(written.startsWith("std::") ? written : "std::" + written);
    return entry != null ? entry : entry("::" + written);
  }

  static boolean exists(String header) {
    return ASKED.contains(header)
        || (OTHERS.contains(header) && !header.endsWith("/"))
        || (!header.startsWith("bits/")
            && OTHERS.contains(header.substring(0, header.indexOf('/') + 1)));
  }

  /**
   * Whether the name is of those that a compiler keeps for itself, and that the table leaves out.
   */
  public static boolean isReserved(String name) {
    return name.length() > 1
        && name.charAt(0) == '_'
        && (name.charAt(1) == '_' || Character.isUpperCase(name.charAt(1)))
        && find(name) == null;
  }

  /** The header to include for the name, or null if no one header always has it. */
  public static @Nullable String homeOf(String name) {
    Entry entry = entry(name);
    long headers = entry == null ? 0 : entry.always() != 0 ? entry.always() : entry.usually();
    int own = ASKED.indexOf(name.substring(name.lastIndexOf(':') + 1));
    return headers == 0 ? null : ASKED.get(own >= 0 ? own : Long.numberOfTrailingZeros(headers));
  }
}
