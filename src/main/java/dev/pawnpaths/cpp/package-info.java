/**
 * Runs a contest program in C or C++ on an input, and tells what it did. It follows the judge: g++
 * on x86-64 Linux. A source is only ever data here, with no way to a file, a socket or the clock.
 * This package knows nothing of boards, and is not meant for callers. Start at {@code Program}.
 *
 * <p>The stages are {@code Lexer}, {@code Preprocessor}, {@code Parser}, {@code Compiler} and
 * {@code Machine}. The compiler works out each type once, and turns the syntax into a tree of
 * {@code Code} that only has to be called. The library is built in: see {@code Library}.
 *
 * <p>Memory is made of <em>blocks</em>, one for each variable or allocation, and a block is made of
 * <em>cells</em>. A cell holds one number or pointer, whatever its size in bytes, and the line that
 * wrote it. So {@code int f[3][4]} is a block of 12 cells, and {@code f[1][2]} is its cell 6. An
 * <em>address</em> names a block and a cell, so no index can reach another variable unseen.
 *
 * <p>There are three ways to differ from g++, and none is silent. What we do not know is
 * <em>declined</em>. What the language leaves undefined but learners often do is a
 * <em>finding</em>, and the run goes on. A run that passes one of the {@code Limits} ends, and says
 * which.
 */
@NullMarked
package dev.pawnpaths.cpp;

import org.jspecify.annotations.NullMarked;
