package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Prediction;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the network makes of a position at first sight.
 *
 * @param redWinProbability red's chances; 0 or 1 only once a colour has connected
 * @param policy for each empty cell, row by row, how likely it is the best move; empty once a
 *     colour has connected
 */
public record Impression(double redWinProbability, Map<Cell, Double> policy) {
  /** Copies the policy. */
  public Impression {
    policy = Collections.unmodifiableMap(new LinkedHashMap<>(policy));
  }

  static Impression of(Position position, Evaluator evaluator, long seed) {
    Colour winner = position.connected();
    if (winner != null) {
      return new Impression(WinChance.WON.redProbability(winner), Map.of());
    }
    Prediction prediction = Prediction.at(List.of(position), evaluator, seed).getFirst();
    WinChance chance =
        WinChance.ofValue(prediction.value(), evaluator.calibration(position.size()));
    return new Impression(chance.redProbability(position.toMove()), prediction.policy());
  }
}
