/** The counting methods, and the choice between them. */
@NullMarked
package dev.pawnpaths.count;

import org.jspecify.annotations.NullMarked;
