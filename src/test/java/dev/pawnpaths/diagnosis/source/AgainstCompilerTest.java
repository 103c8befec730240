package dev.pawnpaths.diagnosis.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pawnpaths.diagnosis.source.AgainstCompiler.Outcome;
import dev.pawnpaths.diagnosis.source.AgainstCompiler.Truth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A quick sample of {@code src/bench/run compiler}. */
@Tag("programs")
class AgainstCompilerTest {
  @Test
  void ourVerdictOnADamagedProgramIsTheJudges(@TempDir Path folder) throws IOException {
    List<Outcome> all = AgainstCompiler.compare(AgainstCompiler.OUR_PROGRAMS, 12, 1, folder);
    assertThat(all)
        .noneMatch(Outcome::isFalsePass)
        .noneMatch(Outcome::isFalseFail)
        .noneMatch(Outcome::hasFalseFix);
    long rejected = AgainstCompiler.count(all, Truth.REJECTED, each -> true);
    assertThat(rejected).isGreaterThan(50);
    assertThat(AgainstCompiler.count(all, Truth.REJECTED, Outcome::isToldOfTheError))
        .isGreaterThanOrEqualTo(rejected * 9 / 10);
  }
}
