/** Points, horses and the board: immutable values that validate themselves. */
@NullMarked
package dev.pawnpaths.board;

import org.jspecify.annotations.NullMarked;
