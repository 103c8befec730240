package dev.pawnpaths.runner;

import java.util.Map;

/**
 * A learner's source, as they saved it.
 *
 * @param name its file's
 * @param headers those beside it, by their paths from it
 */
record Source(String name, Toolchain toolchain, String text, Map<String, String> headers) {}
