package dev.pawnpaths.runner;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The commands that run a program.
 *
 * @param checking stops it at an index outside an array. Null if this machine cannot build that.
 * @param file what a report of a crash calls its source
 */
record Built(List<String> plain, @Nullable List<String> checking, String file) {}
