package dev.hexbridge.answers;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import org.jspecify.annotations.Nullable;

/**
 * What a request is about.
 *
 * @param game the game after {@code ply} and {@code then}, under the pie rule only if that is said
 * @param record the record, for the {@code game} form
 * @param swapRule the pie rule as the request gives it, or else the record or a swap; null if none
 *     does
 */
public record Subject(Game game, @Nullable RecordSummary record, @Nullable Boolean swapRule) {
  /** Returns the pie rule, which is unknown only for a record: elsewhere it is off by default. */
  public @Nullable Boolean knownSwapRule() {
    return record == null ? Boolean.valueOf(game.swapRule()) : swapRule;
  }

  /** Returns the subject after one more move. */
  public Subject after(Move move) {
    return new Subject(game.play(move), record, swapRule);
  }
}
