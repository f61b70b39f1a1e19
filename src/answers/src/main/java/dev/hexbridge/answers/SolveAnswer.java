package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Solution;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who wins with best play, as far as that was proven. */
public record SolveAnswer(
    @Nullable Colour provenWinner,
    @Nullable Move move,
    @Nullable String method,
    @Nullable List<? extends Move> winningMoves,
    @Nullable List<? extends Move> losingMoves,
    @Nullable List<? extends Move> unknownMoves,
    @JsonUnwrapped ExplanationView explanation,
    Effort search,
    @JsonUnwrapped Situation situation) {

  /** Takes the solver's result; the lists of moves are null unless they were asked for. */
  public static SolveAnswer of(
      Solution solution, boolean allMoves, Situation situation, SearchTimes times) {
    return new SolveAnswer(
        solution.provenWinner(),
        solution.move(),
        Objects.toString(solution.method(), null),
        allMoves ? solution.winningMoves() : null,
        allMoves ? solution.losingMoves() : null,
        allMoves ? solution.unknownMoves() : null,
        ExplanationView.of(solution.explanation()),
        Effort.of(solution.nodes(), solution.stoppedBy(), times),
        situation);
  }
}
