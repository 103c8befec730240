package dev.pawnpaths.diagnosis.source;

import static dev.pawnpaths.Client.check;
import static dev.pawnpaths.diagnosis.source.InspectionTest.codes;
import static dev.pawnpaths.diagnosis.source.InspectionTest.right;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pawnpaths.Client;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PasteTest {
  /** Each line is formatted with its number and its text. */
  private static String numbered(String format) throws IOException {
    List<String> lines = right().lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(i -> format.formatted(i + 1, lines.get(i)))
        .collect(Collectors.joining("\n"));
  }

  static List<String> pastes() throws IOException {
    return List.of(
        numbered("%2d %s") + "\nView Code",
        numbered("%d. %s"),
        numbered("%03d | %s"),
        numbered("%d\n%s"),
        numbered("> %2$s"),
        numbered("+%2$s"),
        numbered("[%d] %s"),
        "思路：动态规划；\n" + right() + "long long 一定要开，不然只有60分",
        "记得写 #include <bits/stdc++.h> 头文件 /* 注释\nf[i][j]=f[i-1][j]+f[i][j-1]\n"
            + right()
            + "for example, the sample gives 6 /* see",
        "```\n#define ll long long\n```\n```\n"
            + right().replace("long long", "int")
            + "```\n正解：\n```cpp\n"
            + right()
            + "```",
        right().replace("long long", "int") + "正解：\n" + right(),
        "<pre><code class=\"cpp\">"
            + right().replace("<", "&lt;").replace("\n", "<br>")
            + "</code></pre>",
        right().replace("[", "\\[").replace("#", "\\#").replace('\n', '\u2028'),
        right() + numbered("%d"),
        numbered("%d") + "\n" + right(),
        "Here is my program (it gets 100):\n```cpp\n" + right() + "```\nIt's O(n * m). Thanks!",
        "复制代码\n" + right() + "————————\n版权声明：转载请附上原文出处链接。\n原文链接：https://example.com/a?b=1",
        "题解：令 f[i][j] 为路径数，则 f[i][j] = f[i-1][j] + f[i][j-1]。\ncpp 复制代码"
            + right().strip()
            + "作者：某某",
        right().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"),
        right().replace(' ', '\u00A0').replace("\n\n", "\n\u200B\n"));
  }

  @ParameterizedTest
  @MethodSource("pastes")
  void theProgramIsFoundByItsShape(String pasted) throws IOException {
    Paste paste = Paste.clean(pasted);
    assertThat(paste.source()).isEqualToNormalizingWhitespace(right());
    assertThat(paste.removed()).isNotEmpty();
  }

  @Test
  void aPasteIsCleanedAndAFileIsOfferedTheCleaning() throws IOException {
    String fenced = "```cpp\n" + right() + "```";
    JsonNode pasted = check(fenced);
    assertThat(pasted.get("verdict").asText()).isEqualTo("passing");
    assertThat(pasted.get("message").asText()).contains("We removed");
    assertThat(pasted.get("source").asText()).isEqualTo(right());

    JsonNode file = Client.send("POST", "/v1/check", fenced.getBytes(UTF_8)).json();
    assertThat(codes(file)).isEqualTo("does_not_compile");
    assertThat(file.get("mended").asText()).isEqualTo(right());
  }

  @Test
  void aFunctionAfterMainStays() throws IOException {
    String whole = right() + "unsigned long long\ng(int a, int b)\n{ return a; }\n";
    assertThat(Paste.clean(whole + "Thanks for reading").source()).isEqualTo(whole);
  }

  @Test
  void whatCompilesIsLeftAlone() throws IOException {
    assertThat(check("// a &lt; b\u00A0\n" + right()).has("source")).isFalse();
  }
}
