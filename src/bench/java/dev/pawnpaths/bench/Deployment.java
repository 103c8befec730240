package dev.pawnpaths.bench;

import dev.pawnpaths.lambda.Handler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A handler's files, laid out as {@code sam build} ships them: classes, with jars in lib. */
record Deployment(Class<?> handler, Path folder) {
  static final Path BUILD = Path.of("target/bench").toAbsolutePath();

  static Deployment ours() throws IOException {
    return of(
        Handler.class, List.of("classes"), List.of(BUILD.resolve("dependency/libraries.jar")));
  }

  static Deployment empty() throws IOException {
    return of(EmptyHandler.class, List.of("test-classes"), jars("aws-lambda-java-core"));
  }

  static Deployment starter() throws IOException {
    return of(
        StarterHandler.class,
        List.of("classes", "test-classes"),
        jars("aws-lambda-java-(core|events)|jackson-(core|databind|annotations)"));
  }

  private static Deployment of(Class<?> handler, List<String> classFolders, List<Path> libraries)
      throws IOException {
    Path folder = BUILD.resolve("deployed").resolve(handler.getSimpleName());
    for (String name : classFolders) {
      try (Stream<Path> files = Files.walk(BUILD.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          copy(file, folder.resolve(BUILD.resolve(name).relativize(file)));
        }
      }
    }
    for (Path jar : libraries) {
      copy(jar, folder.resolve("lib").resolve(jar.getFileName()));
    }
    return new Deployment(handler, folder);
  }

  private static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    Files.write(to, Files.readAllBytes(from));
  }

  /** The libraries whose names, without their versions, match the pattern. */
  static List<Path> jars(String names) throws IOException {
    try (Stream<Path> jars = Files.list(BUILD.resolve("lib"))) {
      return jars.filter(jar -> jar.getFileName().toString().matches("(" + names + ")-\\d.*"))
          .sorted()
          .toList();
    }
  }

  long bytes() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
    }
  }
}
