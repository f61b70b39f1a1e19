package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Self-play's search, which improves on the policy with a few visits (Danihelka et al., 2022). It
 * samples some moves without replacement, and halves them by their values until one is left. One
 * instance serves a whole game, and keeps what it learnt from move to move.
 */
public final class GumbelSearch {
  /** The logits that a move gains for one standard deviation of the result. */
  private static final double VALUE_WEIGHT = 10;

  /**
   * Noise picks what to look at, but has less say in what is played: that would blur the values.
   */
  private static final double KEPT_NOISE = 0.4;

  private static final int MOST_CANDIDATES = 16;

  /**
   * What a search found.
   *
   * @param move the move to play
   * @param value the mover's prospects, from -1 to 1
   * @param policy the improved policy, by place in the position's unturned {@link View}
   * @param surprise how far that is from the network's own, as a Kullback-Leibler divergence
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed over once, on the way to a training row.
  public record Choice(Cell move, float value, float[] policy, double surprise) {}

  private record Candidate(int bit, double logit, double noise) {}

  private final Graph graph;
  private final SplittableRandom random;
  private final List<Candidate> candidates = new ArrayList<>();
  private Node root;
  private int visitsPerRound;
  private int candidateCount;
  private int visitsEach;

  /** Starts a game's first search. */
  public GumbelSearch(Batch batch, SplittableRandom random, Position position, int visits) {
    this.graph = new Graph(new NodeTable(Long.MAX_VALUE), batch, node -> {});
    this.random = random;
    this.root = graph.root(position);
    plan(visits);
  }

  /** Starts the search of a later position of the game. */
  public void restart(Position position, int visits) {
    root = graph.root(position);
    plan(visits);
  }

  /**
   * Goes on until it needs the batch to run.
   *
   * @return the result, or null if the batch must run first
   */
  public @Nullable Choice advance() {
    if (!root.isEvaluated()) {
      return null;
    }
    if (candidates.isEmpty()) {
      sampleCandidates();
    } else if (visitsEach == 0) {
      candidates.sort(Comparator.comparingDouble(candidate -> -score(candidate)));
      candidates.subList((candidates.size() + 1) / 2, candidates.size()).clear();
      if (candidates.size() == 1) {
        return choice();
      }
    }
    if (visitsEach == 0) {
      visitsEach = Math.max(1, visitsPerRound / Math.max(2, candidates.size()));
    }
    visitsEach--;
    for (Candidate candidate : candidates) {
      graph.visit(root, root.find(candidate.bit));
    }
    return null;
  }

  private void plan(int visits) {
    int rounds = 1;
    candidateCount = 2;
    // Twice the candidates take one more round, and each needs a visit in the first.
    while (candidateCount < MOST_CANDIDATES && 2 * candidateCount * (rounds + 1) <= visits) {
      candidateCount *= 2;
      rounds++;
    }
    visitsPerRound = visits / rounds;
    visitsEach = 0;
    candidates.clear();
  }

  private void sampleCandidates() {
    for (int edge = 0; edge < root.edges.length; edge++) {
      double gumbel = -Math.log(random.nextExponential());
      candidates.add(new Candidate(root.bit(edge), Math.log(root.prior(edge)), gumbel));
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.logit - candidate.noise));
    candidates.subList(Math.min(candidateCount, candidates.size()), candidates.size()).clear();
  }

  private double score(Candidate candidate) {
    double value = -root.child(root.find(candidate.bit)).value;
    return candidate.logit + KEPT_NOISE * candidate.noise + bonus(value);
  }

  /** Small differences count for more in a decided game, so that it is still played well. */
  private double bonus(double value) {
    return VALUE_WEIGHT * value / Math.sqrt(1.1 - root.estimate * root.estimate);
  }

  private Choice choice() {
    double untried = untriedValue();
    View view = new View(root.position, false);
    float[] policy = new float[root.position.size().area()];
    double[] weights = new double[root.edges.length];
    double total = 0;
    double value = 0;
    for (int edge = 0; edge < weights.length; edge++) {
      double moveValue = isTried(edge) ? -root.child(edge).value : untried;
      weights[edge] = root.prior(edge) * Math.exp(bonus(moveValue));
      total += weights[edge];
      value += weights[edge] * moveValue;
    }
    double surprise = 0;
    for (int edge = 0; edge < weights.length; edge++) {
      double share = weights[edge] / total;
      policy[view.index(root.move(edge))] = (float) share;
      surprise += share > 0 ? share * Math.log(share / root.prior(edge)) : 0;
    }
    Cell move = root.position.size().cellAt(candidates.get(0).bit);
    return new Choice(move, root.proven ? root.value : (float) (value / total), policy, surprise);
  }

  /** Returns what an untried move is taken to be worth: the tried ones' mean, by their priors. */
  private double untriedValue() {
    double sum = 0;
    double priors = 0;
    for (int edge = 0; edge < root.opened; edge++) {
      if (isTried(edge)) {
        sum -= root.prior(edge) * root.child(edge).value;
        priors += root.prior(edge);
      }
    }
    return sum / priors;
  }

  private boolean isTried(int edge) {
    return edge < root.opened && root.child(edge).visits > 0;
  }
}
