package dev.pawnpaths;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.pawnpaths.board.Board;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of("board", "count", "explain", "quiz", "render", "api", "lambda", "local");
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Board.class.getProtectionDomain().getCodeSource().getLocation());

  private static String[] layers(int from, int to) {
    return LAYERS.subList(from, to).stream()
        .map(name -> "dev.pawnpaths." + name)
        .toArray(String[]::new);
  }

  @Test
  void aPackageImportsOnlyFromThoseBeforeIt() {
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(layers(0, i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(layers(i, LAYERS.size()))
          .check(PRODUCT);
    }
  }

  @Test
  void jsonStartsAtApiAndAwsAtLambda() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.pawnpaths.api")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.fasterxml..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAnyPackage(layers(0, LAYERS.indexOf("lambda")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.amazonaws..")
        .check(PRODUCT);
  }

  @Test
  void boardToQuizArePure() {
    noClasses()
        .that()
        .resideInAnyPackage(layers(0, LAYERS.indexOf("render")))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(io|net|time|nio\\.file)\\..*|java.lang.System|.*SecureRandom|.*ThreadLocalRandom")
        .orShould()
        .callConstructor(Random.class)
        .orShould()
        .callMethod(Math.class, "random")
        .check(PRODUCT);
  }
}
