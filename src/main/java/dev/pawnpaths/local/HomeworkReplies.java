package dev.pawnpaths.local;

import dev.pawnpaths.api.CheckReply;
import dev.pawnpaths.api.JsonObject;
import dev.pawnpaths.cpp.limits.Judge;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.homework.Homework;
import dev.pawnpaths.homework.Report;
import dev.pawnpaths.text.Language;
import dev.pawnpaths.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What Teach is told of a class. */
final class HomeworkReplies {
  private HomeworkReplies() {}

  static JsonObject ofClass(String id, MarkedClass.Progress progress, Language language) {
    ClassReport report = progress.report(language);
    return out -> {
      out.writeStringField("id", id);
      out.writeStringField("judge", Objects.toString(progress.named(), ""));
      out.writeBooleanField("canUndo", progress.canUndo());
      out.writeStringField("summary", report.summary());
      out.writeArrayFieldStart("notes");
      if (progress.judge() == Judge.EITHER) {
        out.writeString(language.text("cli.eitherJudge"));
      }
      for (Message note : progress.notes()) {
        out.writeString(note.in(language.toString()));
      }
      out.writeEndArray();
      JsonObject.writeList(
          "commonest",
          report.commonest().stream()
              .<JsonObject>map(
                  each ->
                      mistake -> {
                        mistake.writeStringField("title", each.getKey().title(language));
                        mistake.writeNumberField("count", each.getValue());
                      })
              .toList(),
          out);
      JsonObject.writeList(
          "learners", progress.learners().stream().map(each -> row(each, language)).toList(), out);
    };
  }

  private static JsonObject row(MarkedClass.Learner learner, Language language) {
    ClassReport.Row row = learner.row();
    return out -> {
      out.writeStringField("name", learner.homework().name());
      if (row != null) {
        Verdict verdict = row.report().verdict();
        out.writeStringField("standing", row.report().standing());
        out.writeStringField("word", row.word(language));
        out.writeStringField("score", row.report().score(language).orElse(""));
        List<String> remarks =
            new ArrayList<>(verdict.mistakes().stream().map(each -> each.title(language)).toList());
        if (!verdict.isPassing() && Objects.equals(verdict.grade().score(), 100)) {
          remarks.add(language.text("range.fullScore"));
        }
        if (row.sources() > 1) {
          remarks.add(row.taken(language));
        }
        out.writeStringField("remarks", language.sentences(remarks));
        out.writeStringField("file", learner.homework().fileOf(row.report()));
      }
    };
  }

  /** The verdict is that of {@code /v1/check}. */
  static JsonObject ofLearner(Homework homework, Report report, Language language) {
    return out -> {
      out.writeStringField("text", report.text());
      out.writeStringField("file", homework.fileOf(report));
      out.writeArrayFieldStart("files");
      for (String file : homework.files()) {
        out.writeString(file);
      }
      out.writeEndArray();
      new CheckReply(report.verdict(), language).writeField("verdict", out);
    };
  }
}
