package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Analyst} makes of a game.
 *
 * @param startRedWinProbability red's chances before the first move
 * @param moves every move but a forfeit, in order, in a report of progress too. Only if the time
 *     does not allow even one look at each, or the caller cancels before that, are the last ones
 *     missing
 * @param progress the part of the planned work that is done, from 0 to 1; less than 1 at the end if
 *     the time ran out
 * @param nodes the positions visited
 * @param elapsed the wall time used
 * @param stoppedBy why the work ended, or null in a report of progress
 */
public record Review(
    double startRedWinProbability,
    List<GradedMove> moves,
    double progress,
    long nodes,
    Duration elapsed,
    @Nullable StopReason stoppedBy) {

  /**
   * One move, judged.
   *
   * @param ply its number, from 1
   * @param move what was played
   * @param player the colour that its player held before it
   * @param redWinProbability the chances of whoever holds red after it
   * @param provenWinner who wins after it, or null unless the stones prove that
   * @param bestMove the move itself if none was better, or null if the game was over already
   * @param bestLine the best move and the play expected after it; empty without a best move
   * @param loss the chance to win that it gave away, from 0 to 1; one that would be blamed counts
   *     only once a deeper search has confirmed it
   * @param grade the loss in a word
   * @param provenBlunder whether it turned a proven win into a proven loss
   */
  public record GradedMove(
      int ply,
      Move move,
      Colour player,
      double redWinProbability,
      @Nullable Colour provenWinner,
      @Nullable Move bestMove,
      List<Move> bestLine,
      double loss,
      Grade grade,
      boolean provenBlunder) {
    /** Copies the line. */
    public GradedMove {
      bestLine = List.copyOf(bestLine);
    }
  }

  /** Copies the moves. */
  public Review {
    moves = List.copyOf(moves);
  }
}
