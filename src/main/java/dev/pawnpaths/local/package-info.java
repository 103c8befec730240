/** The command line and the loopback server, both through the real handler. */
@NullMarked
package dev.pawnpaths.local;

import org.jspecify.annotations.NullMarked;
