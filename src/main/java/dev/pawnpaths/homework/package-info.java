/**
 * From a folder or a zip to learners, their programs and the report on each. It starts no process.
 * Only the jar uses it.
 */
@NullMarked
package dev.pawnpaths.homework;

import org.jspecify.annotations.NullMarked;
