package dev.pawnpaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A seeded run of the fuzz targets, with no coverage guidance. */
class FuzzTest {
  /** Most queries draw a whole class's worksheets, so this takes most of a minute. */
  @Test
  @Tag("exhaustive")
  void aDamagedQueryGetsAWellFormedReply() {
    damagedInputGetsAWellFormedReply(FuzzTarget.QUERY);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "QUERY")
  void damagedInputGetsAWellFormedReply(FuzzTarget target) {
    Random random = new Random(13);
    for (int i = 0; i < 500; i++) {
      byte[] bytes = target.seeds.get(i % target.seeds.size()).getBytes(UTF_8);
      for (int changes = i % 4; changes > 0; changes--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean() ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
      }
      assertThatCode(() -> target.feed(bytes))
          .as(new String(bytes, UTF_8))
          .doesNotThrowAnyException();
    }
  }
}
