package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a review adds to a record at one move of its main line.
 *
 * @param text one line for the move's comment
 * @param mark SGF's annotation for the move, or null
 * @param betterLine moves to add as a variation in its place, or none
 */
public record ReviewNote(String text, @Nullable Mark mark, List<Move> betterLine) {
  /** SGF's annotations for a poor move. */
  public enum Mark {
    /** {@code DO}, shown as ?! by most programs. */
    DOUBTFUL,
    /** {@code BM[1]}, or ?. */
    BAD,
    /** {@code BM[2]}, or ??. */
    VERY_BAD
  }

  /** Copies the line. */
  public ReviewNote {
    betterLine = List.copyOf(betterLine);
  }
}
