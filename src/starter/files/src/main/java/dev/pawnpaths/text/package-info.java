/** Messages by key, and their words in each language. */
@NullMarked
package dev.pawnpaths.text;

import org.jspecify.annotations.NullMarked;
