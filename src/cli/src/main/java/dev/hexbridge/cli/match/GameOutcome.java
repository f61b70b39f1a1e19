package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one game went.
 *
 * @param game the game as far as it was played
 * @param winner the colour that won, as held at the end; null if the game does not count
 * @param incident what went wrong, or null
 * @param thinking the nanoseconds for each move, by the colour that its player began with
 */
record GameOutcome(
    Game game,
    @Nullable Colour winner,
    @Nullable String incident,
    Map<Colour, List<Long>> thinking) {}
