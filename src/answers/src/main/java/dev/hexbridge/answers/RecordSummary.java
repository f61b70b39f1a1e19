package dev.hexbridge.answers;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordedMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What answers tell of a record. A search keeps this, and not the tree, while it waits and works.
 *
 * @param firstPlayer the name of the player who began as red
 * @param secondPlayer the name of the one who began as blue
 */
public record RecordSummary(
    @Nullable String firstPlayer,
    @Nullable String secondPlayer,
    int games,
    @Nullable String date,
    @Nullable String event,
    @Nullable String title,
    @Nullable Boolean swapRule,
    Game start,
    int ply,
    @Nullable Colour result,
    @Nullable String comment,
    List<RecordedMove> moves) {

  /** Takes a record, and the number of games in the text that it came from. */
  public static RecordSummary of(GameRecord record, int games) {
    Game start = record.gameAt(0);
    return new RecordSummary(
        record.player(Colour.RED, start),
        record.player(Colour.BLUE, start),
        games,
        record.date(),
        record.event(),
        record.title(),
        record.swapRule(),
        start,
        record.ply(),
        record.result(),
        record.comment(),
        record.moves());
  }

  /** Returns the name of the player who holds a colour at some point of the game, or null. */
  public @Nullable String player(Colour colour, Game game) {
    return game.startingColour(colour) == start.startingColour(Colour.RED)
        ? firstPlayer
        : secondPlayer;
  }
}
