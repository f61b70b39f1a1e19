package dev.hexbridge.core.board;

/**
 * A move in a game's history.
 *
 * @param move what was played
 * @param player the colour that its player held before it
 */
public record Ply(Move move, Colour player) {}
