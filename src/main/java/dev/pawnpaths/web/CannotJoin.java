package dev.pawnpaths.web;

/** A form that would not mean the same once it is joined. It fails the build. */
final class CannotJoin extends IllegalStateException {
  CannotJoin(String path, String what) {
    super(path + " cannot be joined, because it has " + what);
  }

  /** Also quotes the line of {@code text} that has the index {@code at}. */
  CannotJoin(String path, String what, String text, int at) {
    this(
        path,
        what
            + ": "
            + text.substring(text.lastIndexOf('\n', at - 1) + 1)
                .lines()
                .findFirst()
                .orElse("")
                .strip());
  }
}
