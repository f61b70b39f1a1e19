package dev.hexbridge.service.request;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.GameRecord;
import org.jspecify.annotations.Nullable;

/**
 * What a request is about.
 *
 * @param game the game after {@code ply} and {@code then}
 * @param record the whole record, for the {@code game} form
 */
public record Subject(Game game, @Nullable GameRecord record) {}
