/** Routes, reading input and problem replies. JSON starts here; AWS is unknown. */
@NullMarked
package dev.pawnpaths.api;

import org.jspecify.annotations.NullMarked;
