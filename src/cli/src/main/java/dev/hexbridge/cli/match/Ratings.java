package dev.hexbridge.cli.match;

import java.util.List;

/**
 * The likeliest Elo ratings for a set of results (Bradley and Terry's model), with player 0 at 0.
 * Each pairing counts one drawn game more, which keeps a clean sweep finite.
 */
final class Ratings {
  /** One pairing's tally, from the first player's side. Players are numbered from 0. */
  record Result(int first, int second, Tally tally) {}

  private static final double ELO_PER_LOG_ODDS = 400 / Math.log(10);
  private static final int NEWTON_STEPS = 50;

  private final double[] elo;
  private final double[][] covariance;

  /** Fits results that link every player to player 0. */
  Ratings(int players, List<Result> results) {
    elo = new double[players];
    covariance = new double[players][];
    for (int step = 0; step < NEWTON_STEPS; step++) {
      improve(results);
    }
  }

  double elo(int player) {
    return elo[player];
  }

  /** Returns half the width of the 95% interval for a player's lead over player 0. */
  double margin(int player) {
    return Tally.Z_95 * ELO_PER_LOG_ODDS * Math.sqrt(covariance[player][player]);
  }

  private void improve(List<Result> results) {
    double[] surplus = new double[elo.length];
    double[][] information = new double[elo.length][elo.length];
    for (Result result : results) {
      int first = result.first();
      int second = result.second();
      double games = result.tally().games() + 1;
      double expected = Tally.expectedScore(elo[first] - elo[second]);
      double unexpectedWins = result.tally().wins() + 0.5 - games * expected;
      double variance = games * expected * (1 - expected);
      surplus[first] += unexpectedWins;
      surplus[second] -= unexpectedWins;
      information[first][first] += variance;
      information[second][second] += variance;
      information[first][second] -= variance;
      information[second][first] -= variance;
    }
    invertWithoutPlayerZero(information);
    for (int player = 0; player < elo.length; player++) {
      covariance[player] = information[player];
      for (int other = 0; other < elo.length; other++) {
        elo[player] += ELO_PER_LOG_ODDS * covariance[player][other] * surplus[other];
      }
    }
  }

  /** Gauss-Jordan elimination in place. The matrix is positive definite, so any pivot will do. */
  private static void invertWithoutPlayerZero(double[][] matrix) {
    for (int other = 0; other < matrix.length; other++) {
      matrix[0][other] = 0;
      matrix[other][0] = 0;
    }
    for (int pivot = 1; pivot < matrix.length; pivot++) {
      double divisor = matrix[pivot][pivot];
      matrix[pivot][pivot] = 1;
      for (int column = 0; column < matrix.length; column++) {
        matrix[pivot][column] /= divisor;
      }
      for (int row = 1; row < matrix.length; row++) {
        if (row != pivot) {
          double factor = matrix[row][pivot];
          matrix[row][pivot] = 0;
          for (int column = 0; column < matrix.length; column++) {
            matrix[row][column] -= factor * matrix[pivot][column];
          }
        }
      }
    }
  }
}
