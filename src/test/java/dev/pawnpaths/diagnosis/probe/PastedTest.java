package dev.pawnpaths.diagnosis.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.diagnosis.Input;
import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.Verdict;
import dev.pawnpaths.text.Language;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastedTest {
  /** The input is 8 6 0 4, whose answer is 1617. A ~ is a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '  1617  '                                                   | plain   | 1617      | ''
          １６１７                                                      | plain   | 1617      | ''
          1,617                                                        | plain   | 1617      | ''
          ␛[1;32m1617␛[0m                                    | plain   | 1617      | ''
          8 6 0 4~1617                                                 | plain   | 1617      | ''
          8  6~0~4 ~1617                                               | plain   | 1617      | ''
          8 6 0 4 1617                                                 | plain   | 1617      | ''
          D:\\P1002>a.exe~8 6 0 4~1617~~D:\\P1002>                     | window  | 1617      | ''
          me@pc12:~8 6 0 4~1617me@pc12:$                               | window  | 1617      | ''
          请输入4个数：8 6 0 4~1617请按任意键继续. . .                  | words   | 1617      | extra_output
          8 6 0 4~1617~P1002.exe (进程 12345)已退出，代码为 0。         | window  | 1617      | ''
          8 6 0 4~1617~Wall: 0.01 s~0                                  | window  | 1617      | ''
          8 6 0 4~1600~(program exited with code: 0)                   | window  | 1600      | ''
          1617~----------~Process exited after 2.1 seconds with return value 0 | window | 1617 | ''
          1617请按任意键继续. . .                                       | window  | 1617      | ''
          answer: 1617~time: 0 ms                                      | window  | 1617      | ''
          8 6 0 4                                                      | unclear |           | ''
          请输入n m x y：8 6 0 4~1617~----~Process exited with return value 0 | words | 1617 | extra_output
          8 6 0 4~路径条数：678~----~Process exited with return value 0 | words | 678 | extra_output
          8 6 0 4~1617~P1002.exe (进程 12)已退出，代码为 0 (0x0)。~要在调试停止时自动关闭控制台 | window | 1617 | ''
          Time Limit Exceeded~1200ms                                   | unclear |           | ''
          8 6 0 4~^C                                                   | unclear |           | ''
          8 6 0 4~Process finished with exit code 0                    | unclear |           | ''
          Process finished with exit code 0                            | unclear |           | ''
          8 6 0 4~~Process exited with return value 3221225477         | unclear |           | ''
          8 6 0 4~1617~Process returned -1073741819 (0xC0000005)       | unclear |           | ''
          8 6 0 4~1617~Segmentation fault                              | unclear |           | ''
          8 6 0 4~1617~段错误 (核心已转储)                             | unclear |           | ''
          8 6 0 4~1617~程式發生錯误                                    | unclear |           | ''
          8 6 0 4~1617~程式發生错誤                                    | unclear |           | ''
          8 6 0 4~1617~程式發生錯誤                                    | unclear |           | ''
          8 6 0 4~[Finished in 3s]                                     | unclear |           | ''
          a.cpp:3:5: error: expected x~  3 : int main() {~      ^      | unclear |           | ''
          '#include <cstdio>~int main() { return 0; }'                 | source  |           | ''
          n = int(input())~print(6)                                    | source  |           | ''
          请输入4个数：1617                                             | words   | 1617      | extra_output
          Enter 4 numbers~1617                                         | words   | 1617      | extra_output
          There are 1617 paths.                                        | words   | 1617      | extra_output
          1 1 1~1 2 1617                                               | words   | 1617      | extra_output
          1617~1 1 1~1 2 0                                             | words   | 1617      | extra_output
          a.cpp:3:5: error: no such thing                              | unclear |           | ''
          $ echo "8 6 0 4" ¦ ./a.out~1617~$                            | window  | 1617      | ''
          D:\\oi>a.exe < 1.in~1617                                      | window  | 1617      | ''
          1617%                                                        | window  | 1617      | ''
          8 6 0 4~1617~PS D:\\error code 2026>                          | window  | 1617      | ''
          8 6 0 4~1617e2301@lab:$                                      | window  | 1617      | ''
          8 6 0 4~1617~$ ./a~8 6 0 4~999~$ echo $?~0                   | window  | 999       | ''
          8 6 0 4~Segmentation fault~$ ./a~8 6 0 4~1617~$              | window  | 1617      | ''
          8 6 0 4~16172023001@lab:$                                    | unclear |           | ''
          8 6 0 4~1617~zsh: abort      ./a.out                         | unclear |           | ''
          8 6 0 4~1617~程序已退出，退出码 139                           | unclear |           | ''
          PS D:\\P1002> .\\a.exe                                         | unclear |           | ''
          Bus error: 10                                                | unclear |           | ''
          请按任意键继续. . .                                           | unclear |           | ''
          8 6 0 5~1820~Press any key                                   | other   |           | ''
          // 2026-10-02 19:30:15~#include <cstdio>                     | source  |           | ''
          void main(String[] args) throws IOException {                | source  |           | ''
          s = sys.stdin.readline()                                     | source  |           | ''
          01617                                                        | plain   | 01617     | extra_output
          1617.0                                                       | plain   | 1617.0    | float64
          1.617e+03                                                    | plain   | 1.617e+03 | float64
          """)
  void aWindowIsKnownByItsShape(String copied, String shape, String answer, String codes) {
    Pasted pasted =
        Pasted.read(
            new Input(8, 6, 0, 4),
            copied.replace("~", "\r\n").replace("␛", "\033").replace("¦", "|"),
            false);
    assertThat(pasted.shape()).hasToString(shape);
    assertThat(pasted.answer()).isEqualTo(answer);
    assertThat(
            Conclusion.of(Evidence.none().withPasted(pasted), null).mistakes().stream()
                .map(Mistake::code)
                .collect(Collectors.joining(" ")))
        .isEqualTo(codes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Enter n m x y:~INPUT~ANSWER~D:\\oi>        | DECLINED | 'Enter n m x y:'
          INPUT~Output: ANSWER                     | DECLINED | 'Output:'
          INPUT~ANSWER~Process exited after 125.3 seconds with return value 0 | DECLINED | 125 seconds
          INPUT~ANSWER~real 0m8.5s~user 0m8.400s   | DECLINED | 8 seconds
          ANSWER~[Finished in 9.2s]                | DECLINED | 9 seconds
          === 请输入 ===~INPUT~ANSWER~D:\\oi>        | DECLINED | 请输入
          INPUT~--- result ---~ANSWER~D:\\oi>        | FAILING | result
          >>> INPUT~ANSWER~D:\\oi>                   | FAILING | >>>
          INPUT~ANSWER~real 2m5.1s                 | DECLINED | 125 seconds
          INPUT~ANSWER~Process exited after 10 seconds with return value 0 | PASSING | No bug
          Microsoft Windows~D:\\oi>a.exe~INPUT~ANSWER~D:\\oi> | PASSING | No bug
          n m x y? INPUT~ANSWER~----~Process exited with return value 0 | FAILING | printed 'n m x y?
          """)
  void aWindowThatLeavesADoubtIsNoPass(String window, Verdict.Kind kind, String words) {
    Evidence evidence = Evidence.none();
    for (Input input : Probes.BY_HAND) {
      String copied =
          window.replace("INPUT", input.toString()).replace("ANSWER", input.paths().toString());
      evidence = evidence.withPasted(Pasted.read(input, copied.replace('~', '\n'), false));
    }
    Verdict verdict = Conclusion.of(evidence, null);
    assertThat(verdict.kind()).isEqualTo(kind);
    assertThat(verdict.message(Language.ENGLISH)).contains(words).doesNotContain("Process");
  }

  @Test
  void aFloodIsReadAtItsEnds() {
    Input input = new Input(8, 6, 0, 4);
    String flood = "f = 12345\n".repeat(6000);
    Pasted window =
        Pasted.read(input, flood + "8 6 0 4\n" + flood + "1617\nProcess returned 0", false);
    assertThat(window.answer()).isEqualTo("1617");
    assertThat(Pasted.read(input, "1617\n" + flood + "Segmentation fault", false).output())
        .isNull();
  }
}
