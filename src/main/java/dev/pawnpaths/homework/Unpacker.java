package dev.pawnpaths.homework;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pawnpaths.input.Form;
import dev.pawnpaths.input.SavedText;
import dev.pawnpaths.text.Quote;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Lists what a folder or a zip holds, and reads its sources. No name from a zip ever becomes a
 * file's, so nothing can be unpacked to a place of the zip's own choosing.
 */
final class Unpacker {
  static final int MAX_SOURCE_BYTES = 1 << 20;
  static final int MAX_ZIP_BYTES = 256 << 20;

  /**
   * Of one learner's zip or folder, and of the whole class. A limit that one of them passes harms
   * no other.
   */
  static final int MAX_ITEMS = 20_000;

  private static final int MAX_BYTES = 512 << 20;
  private static final int MAX_DEPTH = 10;
  private static final int MAX_NESTED_ZIPS = 3;

  /** What a system or an editor has left, and no learner has handed in. */
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)(?:\\._|~\\$).*|(?:\\.(?!\\.?$)|__)\\p{ASCII}*+(?<!\\.c|\\.cpp)"
              + "|Thumbs\\.db|desktop\\.ini|node_modules|site-packages|CMakeFiles");

  private interface Content {
    InputStream open() throws IOException;
  }

  private final Path temporary;
  private final List<Item> items = new ArrayList<>();
  private long bytesLeft = MAX_BYTES;

  private Unpacker(Path temporary) {
    this.temporary = temporary;
  }

  /** Each item's path starts with the name of the file or folder itself. */
  static List<Item> unpack(Path entry, Path temporary) {
    Unpacker unpacker = new Unpacker(temporary);
    unpacker.addEntry(entry, List.of(nameOf(entry)), entry);
    return unpacker.items;
  }

  /**
   * The same, for files whose contents follow one another in the stream. Unless they are one folder
   * or one zip, they are put into a folder.
   */
  static List<Item> unpack(List<Dropped> files, InputStream contents, Path temporary)
      throws IOException {
    Unpacker unpacker = new Unpacker(temporary);
    List<String> tops =
        files.stream().map(file -> file.path().replaceFirst("(?s)/.*", "/")).distinct().toList();
    boolean isZip =
        files.size() == 1
            && files.get(0).bytes() >= 0
            && tops.get(0).toLowerCase(Locale.ROOT).endsWith(".zip");
    boolean isFolder = tops.size() == 1 && tops.get(0).endsWith("/");
    if (!isZip) {
      unpacker.items.add(Item.folder(List.of("")));
    }
    for (Dropped file : files) {
      List<String> names = namesOf(file.path());
      List<String> path =
          isZip
              ? names
              : plus(
                  List.of(""),
                  names.subList(Math.min(names.size(), isFolder ? 1 : 0), names.size()));
      Part content = new Part(contents, Math.max(0, file.bytes()));
      boolean isWanted =
          (isZip || path.size() > 1)
              && !path.isEmpty()
              && path.size() <= MAX_DEPTH
              && path.stream().skip(1).noneMatch(each -> LITTER.matcher(each).matches());
      if (isWanted && file.bytes() < 0) {
        unpacker.items.add(Item.folder(path));
      } else if (isWanted) {
        unpacker.addFile(path, () -> content, file.saved(), 0);
      }
      contents.skipNBytes(content.left);
    }
    return unpacker.items;
  }

  /** The next bytes of a stream. Closing it leaves the stream open. */
  private static final class Part extends InputStream {
    private final InputStream whole;
    private long left;

    Part(InputStream whole, long bytes) {
      this.whole = whole;
      left = bytes;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      int count = left == 0 ? -1 : whole.read(into, from, (int) Math.min(most, left));
      left -= Math.max(0, count);
      return count;
    }
  }

  /** A URI keeps a name's own bytes, so a Chinese name is read whatever the system's encoding. */
  static String nameOf(Path entry) {
    String path = entry.toAbsolutePath().normalize().toUri().getRawPath().replaceFirst("/$", "");
    return Quote.cut(
        Form.decode(path.substring(path.lastIndexOf('/') + 1).replace("+", "%2B")), 255);
  }

  static List<String> plus(List<String> path, List<String> more) {
    return Stream.concat(path.stream(), more.stream()).toList();
  }

  /**
   * A link is followed only within {@code home}, since a learner could aim one at a file of the
   * teacher's. The depth ends a ring of links. What cannot be read hides nothing else.
   */
  private void addEntry(Path entry, List<String> path, Path home) {
    try {
      if (Files.isSymbolicLink(entry) && !entry.toRealPath().startsWith(home.toRealPath())) {
        items.add(Item.unread(path, CannotRun.ours("cli.link", nameOf(entry))));
        return;
      }
      if (!Files.isDirectory(entry)) {
        boolean isFile = Files.isRegularFile(entry);
        addFile(
            path,
            () -> isFile ? Files.newInputStream(entry) : InputStream.nullInputStream(),
            Files.getLastModifiedTime(entry).toMillis(),
            0);
        return;
      }
      items.add(Item.folder(path));
      try (Stream<Path> entries = Files.list(entry)) {
        for (Path each : entries.sorted().toList()) {
          String name = nameOf(each);
          if (!LITTER.matcher(name).matches()
              && path.size() < MAX_DEPTH
              && (items.size() < MAX_ITEMS || path.size() < 3)) {
            // A teacher may gather a class by linking to each learner's folder.
            boolean isLearners = path.size() == 1 && Files.isDirectory(each);
            addEntry(each, plus(path, List.of(name)), isLearners ? each : home);
          }
        }
      }
    } catch (IOException | UncheckedIOException e) {
      items.add(Item.unread(path, CannotRun.ours("cli.unreadable", path.get(path.size() - 1))));
    }
  }

  private void addFile(List<String> path, Content content, long saved, int zips) {
    String name = path.get(path.size() - 1);
    String lower = name.toLowerCase(Locale.ROOT);
    try {
      if (lower.endsWith(".zip")) {
        addZip(path, content, zips);
      } else if (Toolchain.ofName(name) != null
          || Item.isHeader(name)
          || lower.endsWith(".txt")
          || !name.contains(".")) {
        try (InputStream in = content.open()) {
          byte[] bytes = in.readNBytes(MAX_SOURCE_BYTES + 1);
          spend(bytes.length, name);
          String text = bytes.length > MAX_SOURCE_BYTES ? null : SavedText.decode(bytes);
          if (Toolchain.ofName(name) != null && (text == null || text.isBlank())) {
            throw text == null
                ? CannotRun.theirs("cli.large")
                : CannotRun.theirs("cli.empty", name);
          }
          if (Toolchain.ofName(name) != null && text != null && text.trim().indexOf(0) >= 0) {
            // It may be UTF-16 with no mark.
            throw CannotRun.ours("cli.encoding", name);
          }
          items.add(new Item(path, false, text, null, saved));
        }
      } else {
        items.add(new Item(path, false, null, null, saved));
      }
    } catch (ZipException damaged) {
      items.add(Item.unread(path, CannotRun.theirs("cli.unreadable", name)));
    } catch (IOException | IllegalArgumentException unreadable) {
      items.add(Item.unread(path, CannotRun.ours("cli.unreadable", name)));
    } catch (CannotRun pastALimit) {
      items.add(Item.unread(path, pastALimit));
    }
  }

  private void spend(long bytes, String name) {
    bytesLeft -= bytes;
    if (bytesLeft < 0) {
      throw CannotRun.ours("cli.zipLarge", name);
    }
  }

  private void addZip(List<String> path, Content content, int zips) throws IOException {
    String name = path.get(path.size() - 1);
    Path copy = Files.createTempFile(temporary, "", ".zip");
    try (InputStream in = content.open()) {
      long bytes;
      try (OutputStream out = Files.newOutputStream(copy)) {
        bytes =
            zips < MAX_NESTED_ZIPS
                ? new Part(in, MAX_ZIP_BYTES + 1L).transferTo(out)
                : Long.MAX_VALUE;
      }
      if (bytes > MAX_ZIP_BYTES) {
        throw CannotRun.ours("cli.zipLarge", name);
      }
      spend(zips == 0 ? 0 : bytes, name);
      // A name that is not marked as UTF-8 then keeps its bytes.
      try (ZipFile zip = new ZipFile(copy.toFile(), ISO_8859_1)) {
        if (items.size() + zip.size() > MAX_ITEMS) {
          throw CannotRun.ours("cli.zipLarge", name);
        }
        items.add(Item.folder(path));
        Iterator<String> names = namesIn(zip).iterator();
        zip.stream().forEach(entry -> addZipped(path, zip, entry, names.next(), zips));
      }
    } finally {
      // If a virus scanner holds it, it goes with the whole temporary folder.
      var unused = copy.toFile().delete();
    }
  }

  /** They are decoded together, because a short name in GBK may be UTF-8 too. */
  private static List<String> namesIn(ZipFile zip) {
    List<String> written = zip.stream().map(entry -> entry.getName().replace('\0', ' ')).toList();
    Predicate<String> isBytes = ISO_8859_1.newEncoder()::canEncode;
    byte[] bytes =
        written.stream().filter(isBytes).collect(Collectors.joining("\0")).getBytes(ISO_8859_1);
    Iterator<String> decoded = List.of(SavedText.decode(bytes).split("\0", -1)).iterator();
    List<String> names = new ArrayList<>();
    for (String name : written) {
      String read = isBytes.test(name) ? decoded.next() : name;
      names.add(read.contains("\uFFFD") ? name : read);
    }
    return names;
  }

  private static List<String> namesOf(String path) {
    return Stream.of(path.split("[/\\\\]", 0))
        .filter(each -> !each.matches("\\.{0,2}"))
        .map(each -> Quote.cut(each, 255))
        .toList();
  }

  private void addZipped(List<String> path, ZipFile zip, ZipEntry entry, String name, int zips) {
    List<String> names = namesOf(name);
    if (names.isEmpty() || names.stream().anyMatch(each -> LITTER.matcher(each).matches())) {
      return;
    }
    if (entry.isDirectory()) {
      items.add(Item.folder(plus(path, names)));
    } else {
      addFile(plus(path, names), () -> zip.getInputStream(entry), entry.getTime(), zips + 1);
    }
  }
}
