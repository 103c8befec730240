package dev.pawnpaths.diagnosis.trace;

/** The characters of a source from {@code start} up to {@code end}. */
public record Span(int start, int end) {}
