/**
 * A search on the syntax tree for a small change that fixes a program.
 *
 * <p>An <em>edit</em> is one idea, such as a wider type, and a <em>patch</em> is the edits so far.
 * An <em>attempt</em> is the patched program, with a grade. {@code Search} improves attempts until
 * one passes, which is the <em>fix</em>. Each of the other classes makes one family of edits.
 */
@NullMarked
package dev.pawnpaths.diagnosis.repair;

import org.jspecify.annotations.NullMarked;
