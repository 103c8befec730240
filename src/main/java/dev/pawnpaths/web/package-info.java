/**
 * Assembles the pages and scripts. Maven runs it just after compiling, and the function never does.
 * This package is not meant for callers.
 */
@NullMarked
package dev.pawnpaths.web;

import org.jspecify.annotations.NullMarked;
