package dev.pawnpaths.diagnosis.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pawnpaths.Oracle;
import dev.pawnpaths.board.Board;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** g++ with the judge's settings, and the oracle on inputs that owe nothing to the check's own. */
final class RealJudge {
  private static final int INPUTS = 300;

  /** One second, 1 GB and a small file for each run. It stops at the first that fails. */
  private static final String SCRIPT =
      """
      ulimit -t 1; ulimit -v 1000000; ulimit -f 200
      while read -r n m x y right; do
        echo "$n $m $x $y" >in
        ./a.out <in >out 2>/dev/null || exit 1
        { IFS= read -r line; read -r more; } <out
        case $line in "$right" | "$right "*) ;; *) exit 1 ;; esac
        set -- $line $more
        [ $# = 1 ] || exit 1
      done <tests
      """;

  private final Path headers;
  private final List<String> tests = new ArrayList<>();

  /** The folder gets the whole library, compiled once. */
  RealJudge(Path folder) throws IOException {
    headers = folder;
    Files.writeString(folder.resolve("all.h"), "#include <bits/stdc++.h>\n");
    Files.createDirectories(folder.resolve("bits"));
    run(folder, "g++", "-std=c++14", "-O2", "-DONLINE_JUDGE", "all.h", "-o", "bits/stdc++.h.gch");
    Random random = new Random(27);
    while (tests.size() < INPUTS) {
      int n = 1 + random.nextInt(20);
      int m = 1 + random.nextInt(20);
      int x = random.nextInt(Math.min(20, n + 3) + 1);
      int y = random.nextInt(Math.min(20, m + 3) + 1);
      if (x + y > 0 && x * y != 2) {
        tests.add(test(n + " " + m + " " + x + " " + y));
      }
    }
  }

  private static String test(String input) {
    int[] v = Pattern.compile(" ").splitAsStream(input).mapToInt(Integer::parseInt).toArray();
    return input + " " + Oracle.paths(Board.classic(v[0], v[1], v[2], v[3]));
  }

  /** The line of the first error; 0 if there is none, and -1 if it is the linker's. */
  int build(String source, int standard, Path folder) throws IOException {
    Files.writeString(folder.resolve("a.cpp"), source);
    boolean isBuilt =
        run(
            folder,
            "g++",
            "-std=c++" + standard,
            "-O2",
            "-DONLINE_JUDGE",
            "-w",
            "-I" + headers,
            "-fmax-errors=1",
            "a.cpp");
    String said = new String(Files.readAllBytes(folder.resolve("said")), ISO_8859_1);
    // For an error in a macro, the line that uses it comes last.
    Matcher use =
        Pattern.compile("a\\.cpp:(\\d+):\\d+: +(?:note: in expansion|required from here)")
            .matcher(said);
    Matcher error = Pattern.compile("a\\.cpp:(\\d+):(?:\\d+:)? (?:fatal )?error").matcher(said);
    return isBuilt
        ? 0
        : use.find()
            ? Integer.parseInt(use.group(1))
            : error.find() ? Integer.parseInt(error.group(1)) : -1;
  }

  /** Of what was last built in the folder. {@code more} are other inputs to try first. */
  boolean accepts(Path folder, List<String> more) throws IOException {
    List<String> all = new ArrayList<>(more.stream().map(RealJudge::test).toList());
    all.addAll(tests);
    Files.write(folder.resolve("tests"), all);
    return run(folder, "sh", "-c", SCRIPT);
  }

  private static boolean run(Path folder, String... command) throws IOException {
    try {
      return new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve("said").toFile())
              .start()
              .waitFor()
          == 0;
    } catch (InterruptedException e) {
      throw new UncheckedIOException(new IOException(e));
    }
  }
}
