package dev.pawnpaths.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Processes as Windows lists them, where a parent's id may be that of an earlier process. */
class FamilyTest {
  private final List<String> ended = new ArrayList<>();

  /** A second of null is a start that the system will not tell. */
  private ProcessHandle process(String name, Integer second, ProcessHandle... listedAsChildren) {
    Optional<Instant> started = Optional.ofNullable(second).map(Instant::ofEpochSecond);
    return (ProcessHandle)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {ProcessHandle.class, ProcessHandle.Info.class},
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "info" -> self;
                  case "startInstant" -> started;
                  case "children" -> Stream.of(listedAsChildren);
                  case "destroyForcibly" -> ended.add(name);
                  case "hashCode" -> name.hashCode();
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }

  private void lookAndEnd(ProcessHandle first) {
    Family family = new Family(first);
    family.look();
    family.end();
  }

  @Test
  void onlyWhatTheProgramStartedIsEnded() {
    lookAndEnd(
        process(
            "program",
            100,
            process("child", 100, process("grandchild", 102), process("editor", 50)),
            process("later child", 105, process("chat", 103)),
            process("browser", 99, process("new tab", 101)),
            process("service", null)));
    assertThat(ended).containsExactly("program", "child", "grandchild", "later child");
  }

  @Test
  void aProgramOfUnknownAgeHasNoChildrenThatWeCanVouchFor() {
    lookAndEnd(process("program", null, process("browser", 99)));
    assertThat(ended).containsExactly("program");
  }
}
