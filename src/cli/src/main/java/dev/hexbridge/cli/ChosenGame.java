package dev.hexbridge.cli;

import dev.hexbridge.answers.RecordSummary;
import dev.hexbridge.answers.Situation;
import dev.hexbridge.answers.Subject;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.GameRecord;
import org.jspecify.annotations.Nullable;

/**
 * A record, and the position in it that the options pick.
 *
 * @param whole the record as it was read
 * @param games how many its text holds, or 0 if it was made from a diagram
 * @param givenSwapRule the pie rule as the options give it, or null
 */
record ChosenGame(GameRecord whole, int games, Game game, @Nullable Boolean givenSwapRule) {
  /** Returns the record up to the position. */
  GameRecord record() {
    return ruled(whole.withGame(game));
  }

  /** Returns the whole record, with the way to the position as a variation. */
  GameRecord recordWithBranch() {
    return ruled(whole.withBranch(game));
  }

  /** Returns the pie rule as the options give it, or else the record; null if neither does. */
  @Nullable Boolean swapRule() {
    return givenSwapRule != null ? givenSwapRule : whole.swapRule();
  }

  Situation situation() {
    RecordSummary summary = games == 0 ? null : RecordSummary.of(whole, games);
    return Situation.of(new Subject(game, summary, swapRule()));
  }

  private GameRecord ruled(GameRecord record) {
    return givenSwapRule == null ? record : record.withSwapRule(givenSwapRule);
  }
}
