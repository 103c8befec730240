package dev.pawnpaths.homework;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or a folder that was handed in. A zip counts as a folder.
 *
 * @param path its name, after those of the folders that it lies in
 * @param text null unless it may be a source or a header
 * @param trouble why it could not be read, or null
 * @param saved when, in milliseconds
 */
record Item(
    List<String> path,
    boolean isFolder,
    @Nullable String text,
    @Nullable CannotRun trouble,
    long saved) {
  static Item folder(List<String> path) {
    return new Item(path, true, null, null, 0);
  }

  static Item unread(List<String> path, CannotRun trouble) {
    return new Item(path, false, null, trouble, 0);
  }

  static boolean isHeader(String name) {
    return name.matches("(?i).*\\.h(?:pp)?");
  }

  static boolean isHelper(String name) {
    return isHeader(name) || name.endsWith(".java");
  }

  List<String> parent() {
    return path.subList(0, path.size() - 1);
  }

  String name() {
    return path.get(path.size() - 1);
  }

  Item under(String folder) {
    return new Item(Unpacker.plus(List.of(folder), path), isFolder, text, trouble, saved);
  }

  String fullName() {
    return String.join("/", path);
  }

  /** Null if it is no source. */
  @Nullable Toolchain toolchain() {
    Toolchain named = Toolchain.ofName(name());
    return text == null || isHeader(name()) ? null : named != null ? named : Toolchain.ofText(text);
  }

  /**
   * The same, as it is seen from inside its first folder, with a prefix to the name that it has
   * there.
   */
  Item inner(String prefix) {
    List<String> shorter = new ArrayList<>(path.subList(1, path.size()));
    shorter.set(0, prefix + shorter.get(0));
    return new Item(shorter, isFolder, text, trouble, saved);
  }
}
