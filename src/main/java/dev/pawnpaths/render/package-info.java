/** Boards as SVG and HTML, and question banks for learning platforms. */
@NullMarked
package dev.pawnpaths.render;

import org.jspecify.annotations.NullMarked;
