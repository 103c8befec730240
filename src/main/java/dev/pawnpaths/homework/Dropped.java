package dev.pawnpaths.homework;

/**
 * A file or a folder that was dropped on a page.
 *
 * @param path its name, after those of its folders, with a slash between them
 * @param bytes -1 for a folder
 * @param saved when, in milliseconds
 */
public record Dropped(String path, long bytes, long saved) {}
