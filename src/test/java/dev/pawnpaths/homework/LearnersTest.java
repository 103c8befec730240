package dev.pawnpaths.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.runner.Workshop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A class's homework as it arrives. Nothing is run. */
public class LearnersTest {
  private static final String SOURCE = "#include <cstdio>\nint main() {}";

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  /** Names and contents, in turn. The names are in GBK, as Chinese Windows writes them. */
  public static byte[] zip(Object... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("GBK"))) {
      for (int i = 0; i < entries.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) entries[i]));
        zip.write(
            entries[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) entries[i + 1]);
      }
    }
    return bytes.toByteArray();
  }

  /** Each learner's name, and how many sources they have or else the key of the reason. */
  private List<String> learners(Path entry) throws IOException {
    try (Workshop workshop = new Workshop()) {
      return Learners.of(entry, workshop.folder(), note -> notes.add(note.key())).stream()
          .map(
              each ->
                  each.name()
                      + " "
                      + (each.sourceCount() > 0
                          ? each.sourceCount()
                          : each.whyEmpty().verdict().sentences().get(0).key()))
          .toList();
    }
  }

  @Test
  void aSourceInUtf16WithNoMarkIsToldHowToBeSaved() throws IOException {
    assertThat(
            learners(zip("an.cpp", SOURCE.getBytes(StandardCharsets.UTF_16LE), "bo.cpp", SOURCE)))
        .contains("an cli.encoding");
  }

  private List<String> downloaded(String names) throws IOException {
    return learners(
        zip(
            Stream.of(names.split(" *\\| *", 0))
                .flatMap(
                    name ->
                        Stream.of(
                            name,
                            name.endsWith(".txt")
                                ? "Name: Ann Lee (a_lee)\r\n#include <cstdio>"
                                : SOURCE))
                .toArray()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          Ann Lee_71_assignsubmission_file_/a.cpp | Ann Lee_71_assignsubmission_onlinetext_/onlinetext.html | 张三_72_assignsubmission_file/v2/a.cpp | 张三_9_assignsubmission_file/a.cpp > Ann Lee 1, 张三 #72 1, 张三 #9 1
          w/Ann Lee_71_assignsubmission_file_a.cpp | w/Ann Lee_71_assignsubmission_file_b_2.cpp | w/Bo_72_assignsubmission_file_a.cpp > Ann Lee 2, Bo 1
          leeann_71_901_a.cpp | leeann_71_902_p_1002_2.cpp | 张三_LATE_72_903_a-1.cpp | wubo_73_text.html > leeann 2, wubo cli.onlyOthers, 张三 1
          anon_x7Kq2_901_a.cpp | anon_x7Kq2_902_b.cpp | LATE_anon_B3zzT_903_a.cpp > anon_B3zzT 1, anon_x7Kq2 2
          HW_1_a_lee_尝试_2026-03-01-10-00-00.txt | HW_1_a_lee_尝试_2026-03-01-10-00-00_a.cpp | HW_1_a_lee_尝试_2026-03-02-09-00-00_a.cpp | HW_1_bwu_尝试_2026-03-01-11-00-00_my_a.cpp > Ann Lee (a_lee) 2, bwu 1
          hw_ann_2026-03-01-10-00-00.txt | hw_bo_2026-03-01-10-00-01.txt > hw_ann_2026-03-01-10-00-00 1, hw_bo_2026-03-01-10-00-01 1
          class_3_11_ann.cpp | class_3_12_bo.cpp > class_3_11_ann 1, class_3_12_bo 1
          p1002_1_20260301_ann.cpp | p1002_2_20260302_bo.cpp > p1002_1_20260301_ann 1, p1002_2_20260302_bo 1
          """)
  void aPlatformsDownloadGivesOneRowForEachLearner(String names, String rows) throws IOException {
    assertThat(String.join(", ", downloaded(names))).isEqualTo(rows);
  }

  private List<String> learners(byte[] zip) throws IOException {
    return learners(Files.write(folder.resolve("class.zip"), zip));
  }

  @Test
  void everyoneWhoHandedInAnythingHasOneRow() throws IOException {
    byte[] zip =
        zip(
            "作业/七班/01张三.cpp", SOURCE,
            "作业/七班/01张三(1).cpp", SOURCE,
            "作业/七班/01张三 - 副本.cpp.txt", SOURCE,
            "作业/七班/01张三.exe", "MZ",
            "作业\\七班\\02李四.txt", SOURCE,
            "作业/七班/03王五.zip",
                zip("src/a.cpp", SOURCE, ".venv/b.py", "input()", "notes.txt", "hello"),
            "作业/七班/04赵六.docx", "PK",
            "作业/七班/05孙七.zip", "not a zip",
            "作业/七班/06li.ming/", "",
            "作业/七班/名单.xlsx", "PK",
            "__MACOSX/作业/._01张三.cpp", "");
    assertThat(learners(zip))
        .containsExactly(
            "01张三 3",
            "02李四 1",
            "03王五 1",
            "04赵六 cli.onlyOthers",
            "05孙七 cli.unreadable",
            "06li.ming cli.noSource");
    assertThat(notes).containsExactly("cli.wrapper", "cli.wrapper", "cli.ignored");
  }

  @Test
  void oneLearnersFolderIsNoWrapper() throws IOException {
    assertThat(learners(zip("张三/a.cpp", SOURCE, "张三/a.exe", ""))).containsExactly("张三 1");
    assertThat(learners(zip("张三/a.cpp", SOURCE, "张三/b.cpp", SOURCE, "李四.jpg", "")))
        .containsExactly("张三 2", "李四 cli.onlyOthers");
  }

  @Test
  void manyCopiesOfOneNameAreManyLearners() throws IOException {
    Object[] entries =
        IntStream.rangeClosed(1, 5)
            .boxed()
            .flatMap(i -> Stream.of("过河卒(" + i + ").cpp", SOURCE))
            .toArray();
    assertThat(learners(zip(entries))).hasSize(5);
    assertThat(learners(zip(Arrays.copyOf(entries, 8)))).containsExactly("过河卒 4");
  }

  @Test
  void aFolderOfManySolutionsIsAGroupUnlessTheClassIsLarger() throws IOException {
    String right = Files.readString(Path.of("src/test/resources/programs/right.cpp"));
    List<Object> entries = new ArrayList<>();
    for (String name : List.of("1班/甲", "1班/乙", "1班/丙", "2班/甲", "2班/丁", "2班/戊")) {
      entries.addAll(List.of(name + ".cpp", right));
    }
    assertThat(learners(zip(entries.toArray()))).hasSize(6).contains("1班/甲 1", "2班/甲 1");
    entries.addAll(List.of("3.cpp", right));
    assertThat(learners(zip(entries.toArray()))).containsExactly("1班 3", "2班 3", "3 1");
  }

  @Test
  void aNameIsNeitherGarbledNorLost() throws IOException {
    assertThat(
            learners(
                zip(
                    "谢伟.cpp", SOURCE,
                    "__小鱼__.cpp", SOURCE,
                    "王伟(12).cpp", SOURCE,
                    "王伟(35).cpp", SOURCE,
                    "未.cpp.txt", SOURCE,
                    "未.cpp(1).txt", SOURCE,
                    "庚.cpp", " ")))
        .containsExactlyInAnyOrder(
            "谢伟 1", "__小鱼__ 1", "王伟(12) 1", "王伟(35) 1", "未 2", "庚 cli.empty");
  }

  @Test
  void noNameInAZipBecomesAFile() throws IOException {
    Path outside = folder.resolve("out.cpp");
    assertThat(learners(zip("../../a.cpp", SOURCE, "b/../../../../.." + outside, SOURCE)))
        .containsExactly("a 1", "b 1");
    assertThat(outside).doesNotExist();
  }

  @Test
  void theLimits() throws IOException {
    String full = SOURCE + " ".repeat(Unpacker.MAX_SOURCE_BYTES - SOURCE.length());
    byte[] deep = zip("a.zip", zip("a.cpp", SOURCE));
    Object[] many =
        IntStream.range(0, Unpacker.MAX_ITEMS)
            .boxed()
            .flatMap(i -> Stream.of(i + ".o", ""))
            .toArray();
    assertThat(
            learners(
                zip(
                    "a.cpp",
                    full,
                    "b.cpp",
                    full + " ",
                    "c.zip",
                    deep,
                    "d.zip",
                    zip("a.zip", deep),
                    "e.zip",
                    zip(many))))
        .containsExactly("a 1", "b cli.large", "c 1", "d cli.zipLarge", "e cli.zipLarge");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkedFolderIsFollowedAndABrokenLinkHidesNothing() throws IOException {
    Path homework = Files.createDirectories(folder.resolve("class"));
    Path own = Files.createDirectories(folder.resolve("elsewhere"));
    Files.writeString(own.resolve("a.cpp"), SOURCE);
    Files.writeString(homework.resolve("bo.cpp"), SOURCE);
    Files.createSymbolicLink(own.resolve("0"), folder.resolve("gone"));
    Files.createSymbolicLink(homework.resolve("an"), own);
    assertThat(learners(homework)).containsExactly("an 1", "bo 1");
  }
}
