/** The table and single paths, as data. */
@NullMarked
package dev.pawnpaths.explain;

import org.jspecify.annotations.NullMarked;
