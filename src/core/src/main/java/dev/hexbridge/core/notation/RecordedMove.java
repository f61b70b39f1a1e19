package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import org.jspecify.annotations.Nullable;

/**
 * A move of a record's main line.
 *
 * @param move what was played
 * @param player the colour that its player held before it
 * @param comment what the record says of it, or null
 */
public record RecordedMove(Move move, Colour player, @Nullable String comment) {}
