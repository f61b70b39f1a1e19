package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.engine.Analysis;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A position's chances and best moves. */
public record AnalyzeAnswer(
    double redWinProbability,
    @Nullable Colour provenWinner,
    List<Analysis.Candidate> candidates,
    Map<Cell, Double> policy,
    @Nullable Map<Cell, Analysis.FirstMove> swapMap,
    Effort search,
    @JsonUnwrapped Situation situation) {

  /** Takes an analysis, finished or not. */
  public static AnalyzeAnswer of(Analysis analysis, Situation situation, SearchTimes times) {
    return new AnalyzeAnswer(
        analysis.redWinProbability(),
        analysis.provenWinner(),
        analysis.candidates(),
        analysis.policy(),
        analysis.swapMap().isEmpty() ? null : analysis.swapMap(),
        Effort.of(analysis.nodes(), analysis.stoppedBy(), times),
        situation);
  }
}
