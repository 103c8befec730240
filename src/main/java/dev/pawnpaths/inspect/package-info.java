/**
 * From a source in C or C++ to its wrong lines, its own table, and a change that mends it. It is
 * pure, and is not meant for callers. Start at {@code Inspection}.
 *
 * <p>A <em>sweep</em> runs the program on hundreds of inputs. Each run is an <em>observation</em>,
 * with <em>symptoms</em> such as a wrong answer or a bad index. A <em>bug</em> is one symptom's
 * smallest input, with the lines to look at and, if we are sure, the mistake's name. An
 * <em>edit</em> is a small change to the source, and a <em>mend</em> is edits after which the whole
 * sweep passes.
 */
@NullMarked
package dev.pawnpaths.inspect;

import org.jspecify.annotations.NullMarked;
