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
 * @param winner null if the game does not count
 * @param incident what went wrong, or null
 * @param thinking each colour's nanoseconds for each of its moves
 */
record Outcome(
    Game game,
    @Nullable Colour winner,
    @Nullable String incident,
    Map<Colour, List<Long>> thinking) {}
