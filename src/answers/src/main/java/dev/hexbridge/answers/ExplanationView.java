package dev.hexbridge.answers;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Explanation;
import dev.hexbridge.core.paths.VirtualConnection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a position is won. Every field is null unless that was asked. */
record ExplanationView(
    @Nullable List<Move> line,
    @Nullable List<Cell> carrier,
    @Nullable List<Cell> mustplay,
    @Nullable List<Cell> dead,
    @Nullable Captured captured,
    @Nullable List<VirtualConnection> connections) {

  record Captured(List<Cell> red, List<Cell> blue) {}

  static ExplanationView of(@Nullable Explanation explanation) {
    return explanation == null
        ? new ExplanationView(null, null, null, null, null, null)
        : new ExplanationView(
            explanation.line(),
            explanation.carrier(),
            explanation.mustplay(),
            explanation.dead(),
            new Captured(explanation.capturedByRed(), explanation.capturedByBlue()),
            explanation.connections());
  }
}
