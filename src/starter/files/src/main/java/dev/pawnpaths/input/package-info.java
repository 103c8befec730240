/** From queries, forms and JSON to named fields. It knows nothing of HTTP. */
@NullMarked
package dev.pawnpaths.input;

import org.jspecify.annotations.NullMarked;
