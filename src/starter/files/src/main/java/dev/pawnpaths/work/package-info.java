/** The limit on the work of one request. */
@NullMarked
package dev.pawnpaths.work;

import org.jspecify.annotations.NullMarked;
