/**
 * Finds, builds and runs learners' programs with the machine's own tools. Only the command line
 * uses it. This package is not meant for callers.
 */
@NullMarked
package dev.pawnpaths.runner;

import org.jspecify.annotations.NullMarked;
