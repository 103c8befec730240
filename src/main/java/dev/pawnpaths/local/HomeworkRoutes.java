package dev.pawnpaths.local;

import static java.util.Objects.requireNonNull;

import dev.pawnpaths.api.Response;
import dev.pawnpaths.board.InvalidInput;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.homework.CannotRun;
import dev.pawnpaths.homework.Dropped;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.homework.Learners;
import dev.pawnpaths.homework.Toolchain;
import dev.pawnpaths.input.Languages;
import dev.pawnpaths.runner.Workshop;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Message;
import dev.pawnpaths.text.Quote;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Marks homework for Teach. The routes are the page's own, and no API. A class's id cannot be
 * guessed, so only the tab that has dropped a class can read it.
 *
 * <pre>
 * POST homework                a drop, which makes a class
 * GET  homework/ID             its rows so far; also /learner?name, /report and /csv
 * POST homework/ID/add         a further drop; also /choose?name&amp;file, /give?name&amp;file&amp;to, /remove?name,
 *                              /judge?judge, /list, /undo and /forget
 * </pre>
 *
 * A drop is a line of JSON that lists each file as a {@link Dropped}, and then the files' contents.
 */
final class HomeworkRoutes {
  /** One more takes the place of the one that was looked at longest ago. */
  static final int MAX_CLASSES = 8;

  /** A late zip or folder with no more names in it is one learner's, and is named after them. */
  private static final int MAX_OWN_NAMES = 2;

  private static final int MAX_LIST_BYTES = 16 << 20;

  private final Map<String, MarkedClass> classes = new LinkedHashMap<>(MAX_CLASSES, 1, true);
  private final ExecutorService workers =
      Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

  /** {@code path} is what follows {@code homework}. */
  Response answer(
      boolean isPost, List<String> path, Map<String, List<String>> query, InputStream body)
      throws IOException {
    UnaryOperator<String> field = name -> query.getOrDefault(name, List.of("")).get(0);
    Language language = Languages.first(List.of(field.apply("lang")));
    try {
      String id = path.isEmpty() ? "" : path.get(0);
      if (path.isEmpty() && isPost) {
        id = add(null, body);
      }
      MarkedClass marked;
      synchronized (classes) {
        marked = classes.get(id);
      }
      if (marked == null) {
        return Replies.refusal(404, "gone", language.text("homework.gone"));
      }
      String action = path.size() < 2 ? "" : path.get(1);
      if (isPost) {
        change(id, marked, action, field, body);
      }
      return show(id, marked, isPost ? "" : action, field, language);
    } catch (CannotRun refused) {
      return Replies.refusal(400, "refused", refused.why().in(language.toString()));
    }
  }

  private void change(
      String id, MarkedClass marked, String action, UnaryOperator<String> field, InputStream body)
      throws IOException {
    switch (action) {
      case "add" -> add(id, body);
      case "judge" ->
          marked.chooseJudge(
              Judge.NAMED.stream()
                  .filter(each -> each.toString().equals(field.apply("judge")))
                  .findFirst()
                  .orElse(null));
      case "choose" -> marked.chooseFile(homework(marked, field, true), field.apply("file"));
      case "give" -> {
        String to = Quote.cut(field.apply("to").strip(), 255);
        if (to.isEmpty()) {
          throw CannotRun.ours("homework.noName");
        }
        marked.give(
            homework(marked, field, !field.apply("file").isEmpty()), field.apply("file"), to);
      }
      case "remove" -> marked.remove(homework(marked, field, false));
      case "undo" -> marked.undo();
      case "list" -> {
        JsonValue list = firstLine(body);
        Map<String, String> owners = new HashMap<>();
        list.get("owners")
            .list()
            .forEach(each -> owners.put(each.get("row").text(), each.get("name").text()));
        marked.use(
            new MarkedClass.ClassList(
                owners, list.get("absent").list().stream().map(JsonValue::text).toList()));
      }
      case "forget" -> {
        marked.forget();
        synchronized (classes) {
          classes.remove(id);
        }
      }
      default -> {}
    }
  }

  private static Homework homework(
      MarkedClass marked, UnaryOperator<String> field, boolean needsFile) {
    MarkedClass.Learner learner = marked.learner(field.apply("name"));
    if (learner == null
        || (needsFile && !learner.homework().files().contains(field.apply("file")))) {
      throw CannotRun.ours("homework.changed");
    }
    return learner.homework();
  }

  private static Response show(
      String id, MarkedClass marked, String what, UnaryOperator<String> field, Language language) {
    MarkedClass.Progress progress = marked.progress();
    if (what.equals("learner")) {
      MarkedClass.Learner learner = marked.learner(field.apply("name"));
      if (learner == null || learner.row() == null) {
        throw CannotRun.ours("homework.changed");
      }
      return Replies.json(
          HomeworkReplies.ofLearner(learner.homework(), learner.row().report(), language));
    }
    if (what.isEmpty()) {
      return Replies.json(HomeworkReplies.ofClass(id, progress, language));
    }
    if (!progress.isDone()) {
      // A report that lacks some learners could be taken for the whole.
      throw CannotRun.ours("homework.unfinished");
    }
    return what.equals("csv")
        ? Replies.of(200, "text/csv", progress.report(language).csv())
        : Replies.of(200, "text/html", ClassPage.html(progress.report(language)));
  }

  /** Returns the class's id, which is new if {@code id} is null. */
  private String add(@Nullable String id, InputStream body) throws IOException {
    InputStream in = new BufferedInputStream(body);
    List<Dropped> files = list(in);
    List<Message> notes = new ArrayList<>();
    List<Homework> all;
    Workshop workshop = new Workshop();
    try (workshop) {
      all = Learners.of(files, in, workshop.folder(), notes::add);
    } catch (OutOfMemoryError tooMuch) {
      throw CannotRun.ours("cli.zipLarge", files.get(0).path());
    }
    if (all.stream().allMatch(each -> each.sourceCount() == 0) && all.size() < 2) {
      throw whyNoClass(files, all, notes);
    }
    String own = id == null ? UUID.randomUUID().toString() : id;
    MarkedClass marked;
    synchronized (classes) {
      marked = classes.computeIfAbsent(own, key -> new MarkedClass(workers, workshop));
      if (classes.size() > MAX_CLASSES) {
        requireNonNull(classes.remove(classes.keySet().iterator().next())).forget();
      }
    }
    String holder = files.get(0).path().replaceFirst("(?si)/.*|\\.zip$", "");
    boolean isHeld =
        files.stream().allMatch(file -> file.path().startsWith(holder + "/"))
            || (files.size() == 1 && !holder.equals(files.get(0).path()));
    if (isHeld
        && all.size() <= (id == null ? 1 : MAX_OWN_NAMES)
        && all.stream().noneMatch(marked::hasHad)
        && all.stream().noneMatch(Homework::isFromPlatform)) {
      marked.add(List.of(Homework.joined(holder, all)), List.of());
    } else {
      marked.add(all, notes);
    }
    return own;
  }

  private static CannotRun whyNoClass(
      List<Dropped> files, List<Homework> all, List<Message> notes) {
    String first = files.get(0).path();
    if (Toolchain.isOtherArchive(first)) {
      return CannotRun.ours("cli.archive", first);
    }
    if (!all.isEmpty()) {
      return all.get(0).whyEmpty();
    }
    return files.size() == 1 && !notes.isEmpty()
        ? CannotRun.ours("verbatim", notes.get(0))
        : CannotRun.ours("cli.noSource");
  }

  /** Empty if it is no JSON. */
  private static JsonValue firstLine(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
      line.write(next);
      if (line.size() > MAX_LIST_BYTES) {
        throw CannotRun.ours("homework.tooMany", Learners.MAX_FILES);
      }
    }
    try {
      return JsonValue.of(line.toByteArray());
    } catch (InvalidInput malformed) {
      return new JsonValue(null);
    }
  }

  private static List<Dropped> list(InputStream in) throws IOException {
    List<Dropped> files;
    try {
      files =
          firstLine(in).list().stream()
              .map(
                  each ->
                      new Dropped(
                          each.get("path").text(),
                          Long.parseLong(each.get("bytes").text()),
                          Long.parseLong(each.get("saved").text())))
              .toList();
    } catch (NumberFormatException malformed) {
      files = List.of();
    }
    if (files.size() > Learners.MAX_FILES) {
      throw CannotRun.ours("homework.tooMany", Learners.MAX_FILES);
    }
    if (files.isEmpty()) {
      throw CannotRun.ours("cli.noSource");
    }
    return files;
  }

  void close() {
    workers.shutdownNow();
  }
}
