package dev.hexbridge.training;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.mcts.MoverView;
import dev.hexbridge.core.search.mcts.Puct;
import dev.hexbridge.core.search.mcts.SearchNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Self-play's search of one position, which improves on the policy with a few visits (Danihelka et
 * al., 2022). It samples some moves without replacement, and halves them by their values until one
 * is left.
 */
final class GumbelSearch {
  /** The logits that a move gains for one standard deviation of the result. */
  private static final double VALUE_WEIGHT = 10;

  /** Noise picks what to look at, but has less say in what is played. */
  private static final double KEPT_NOISE = 0.4;

  /**
   * What a search found. Values are the mover's, from -1 to 1.
   *
   * @param move the move to play
   * @param moveValue what that move is worth
   * @param value what the move that it would play without noise is worth
   * @param policy the improved policy, by place in the position's unturned {@link MoverView}
   * @param surprise how far that is from the network's own, as a Kullback-Leibler divergence
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed over once, on the way to a training row.
  record Choice(Cell move, float moveValue, float value, float[] policy, double surprise) {}

  private record Candidate(Cell move, double logit, double noise) {}

  private final Puct puct;
  private final Position position;
  private final SearchNode root;
  private final List<Candidate> candidates = new ArrayList<>();
  private final int visitsPerRound;
  private int visitsEach;

  /**
   * Starts on a position that the network has evaluated.
   *
   * @param noise gives each move's Gumbel noise
   */
  GumbelSearch(Puct puct, Position position, int visits, DoubleSupplier noise) {
    this.puct = puct;
    this.position = position;
    this.root = puct.root(position);
    int rounds = 1;
    // Twice the candidates take one more round, and each needs a visit in the first.
    while ((2 << rounds) * (rounds + 2) <= visits) {
      rounds++;
    }
    visitsPerRound = visits / rounds;
    for (int edge = 0; edge < root.edgeCount(); edge++) {
      double logit = Math.log(root.prior(edge));
      candidates.add(new Candidate(root.move(edge), logit, noise.getAsDouble()));
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.logit - candidate.noise));
    startRound(Math.min(1 << rounds, candidates.size()));
  }

  /**
   * Goes on until it needs the batch to run.
   *
   * @return the result, or null if the batch must run first
   */
  @Nullable Choice advance() {
    if (visitsEach == 0) {
      candidates.sort(Comparator.comparingDouble(candidate -> -score(candidate)));
      if (candidates.size() <= 2) {
        return choice();
      }
      startRound((candidates.size() + 1) / 2);
    }
    visitsEach--;
    for (Candidate candidate : candidates) {
      puct.visit(root, root.find(candidate.move));
    }
    return null;
  }

  private void startRound(int candidateCount) {
    candidates.subList(candidateCount, candidates.size()).clear();
    visitsEach = Math.max(1, Math.round((float) visitsPerRound / Math.max(2, candidateCount)));
  }

  private double score(Candidate candidate) {
    double value = root.moveValue(root.find(candidate.move));
    return candidate.logit + KEPT_NOISE * candidate.noise + bonus(value);
  }

  /** Small differences count for more in a decided game, so that it is still played well. */
  private double bonus(double value) {
    return VALUE_WEIGHT * value / Math.sqrt(1.1 - root.estimate() * root.estimate());
  }

  private Choice choice() {
    double untried = untriedValue();
    double[] weights = new double[root.edgeCount()];
    double total = 0;
    int played = root.find(candidates.getFirst().move);
    int best = played;
    for (int edge = 0; edge < weights.length; edge++) {
      double moveValue = root.isTried(edge) ? root.moveValue(edge) : untried;
      weights[edge] = root.prior(edge) * Math.exp(bonus(moveValue));
      total += weights[edge];
    }
    MoverView view = new MoverView(position, false);
    float[] policy = new float[position.size().area()];
    double surprise = 0;
    for (int edge = 0; edge < weights.length; edge++) {
      double share = weights[edge] / total;
      policy[view.index(root.move(edge))] = (float) share;
      surprise += share > 0 ? share * Math.log(share / root.prior(edge)) : 0;
      best = root.isTried(edge) && weights[edge] > weights[best] ? edge : best;
    }
    return new Choice(
        root.move(played), root.moveValue(played), root.moveValue(best), policy, surprise);
  }

  /** Returns what an untried move is taken to be worth: the tried ones' mean, by their priors. */
  private double untriedValue() {
    double sum = 0;
    double priors = 0;
    for (int edge = 0; edge < root.edgeCount(); edge++) {
      if (root.isTried(edge)) {
        sum += root.prior(edge) * root.moveValue(edge);
        priors += root.prior(edge);
      }
    }
    return sum / priors;
  }
}
