package dev.hexbridge.service.answer;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.service.admission.CpuLease;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A position's chances and best moves. */
public record AnalyzeAnswer(
    double redWinProbability,
    @Nullable Colour provenWinner,
    List<Analysis.Candidate> candidates,
    Map<Cell, Double> policy,
    Effort search,
    @JsonUnwrapped Situation situation) {

  /** Takes an analysis, finished or not. */
  public static AnalyzeAnswer of(Analysis analysis, Situation situation, CpuLease lease) {
    return new AnalyzeAnswer(
        analysis.redWinProbability(),
        analysis.provenWinner(),
        analysis.candidates(),
        analysis.policy(),
        Effort.of(analysis.nodes(), analysis.stoppedBy(), lease),
        situation);
  }
}
