package dev.hexbridge.core.board;

/** One ply: a stone on a {@link Cell}, or an {@link Action}. {@code toString} gives its token. */
public sealed interface Move permits Cell, Action {}
