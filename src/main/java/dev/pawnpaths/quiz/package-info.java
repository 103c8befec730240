/** Questions from seeds, reading a learner's answer, grading and mistakes. */
@NullMarked
package dev.pawnpaths.quiz;

import org.jspecify.annotations.NullMarked;
