package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.EDGES;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.ColourGraph;
import dev.hexbridge.core.tactics.GraphBoard;

/**
 * How each move has fared lately in one search. The same local fight comes up in many variations,
 * and what won it once will mostly win it again.
 *
 * <p>A move is looked up in five contexts: alone, as a reply to the last move, by what it joins, by
 * what it cuts, and by all of these.
 */
final class MoveHistory {
  private static final int CONTEXTS = 5;

  /** The numbers that {@link #describe} writes. */
  static final int FEATURES = 2 * CONTEXTS;

  private static final int SLOTS = 1 << 14;
  private static final float SCORE_STEP = 0.4f;
  private static final float LEAD_STEP = 0.02f;

  private final int[] tags = new int[SLOTS];
  private final float[] scores = new float[SLOTS];
  private final int[] lastWins = new int[SLOTS];
  private final long[] hashes = new long[CONTEXTS];
  private int wins;
  private float redLead;

  /** Notes that a move was proven to win or to lose. */
  void add(GraphBoard board, Colour mover, int lastMove, int move, boolean won) {
    hashContexts(board, mover, lastMove, move);
    wins += won ? 1 : 0;
    redLead += LEAD_STEP * ((won == (mover == Colour.RED) ? 1 : -1) - redLead);
    for (long hash : hashes) {
      int slot = slot(hash);
      if (tags[slot] != (int) hash) {
        tags[slot] = (int) hash;
        scores[slot] = lastWins[slot] = 0;
      }
      scores[slot] += SCORE_STEP * ((won ? 1 : -1) - scores[slot]);
      lastWins[slot] = won ? wins : lastWins[slot];
    }
  }

  /** Returns how far the latest proofs favour a colour, from -1 to 1. */
  float lead(Colour colour) {
    return colour == Colour.RED ? redLead : -redLead;
  }

  /** Writes, for each context, how well a move has done there and how lately it won. */
  void describe(GraphBoard board, Colour mover, int lastMove, int move, float[] values, int start) {
    hashContexts(board, mover, lastMove, move);
    int at = start;
    for (long hash : hashes) {
      int slot = slot(hash);
      boolean seen = tags[slot] == (int) hash;
      values[at++] = seen ? 2 * scores[slot] : 0;
      values[at++] = seen && lastWins[slot] != 0 ? 0.25f + recency(wins - lastWins[slot]) : 0;
    }
  }

  private static float recency(int age) {
    return 2 / (float) Math.sqrt(1 + Math.abs(age) / 4f);
  }

  private void hashContexts(GraphBoard board, Colour mover, int lastMove, int move) {
    int base = board.origin().cells().first();
    long alone = Hashes.mix(2L * (move - base) + (mover == Colour.RED ? 1 : 2));
    hashes[0] = alone;
    hashes[1] = Hashes.mix(alone + (lastMove == MoveFeatures.NO_MOVE ? 0 : lastMove - move));
    hashes[2] = withReach(alone, board.graph(mover), move);
    hashes[3] = withReach(~alone, board.graph(mover.opponent()), move);
    hashes[4] = hashes[1] ^ hashes[2] ^ hashes[3];
  }

  /** Takes points by their distance from the move, so that tests may start them anywhere. */
  private static long withReach(long hash, ColourGraph graph, int move) {
    long low = graph.reachLow(move) & graph.cells.low;
    long high = graph.reachHigh(move) & graph.cells.high;
    long near = move < Long.SIZE ? low : high;
    long far = move < Long.SIZE ? high : low;
    long mixed = Hashes.mix(hash ^ (near >>> move | far << 1 << ~move));
    return Hashes.mix(
        Hashes.mix(mixed + (far >>> move | near << 1 << ~move)) ^ (graph.reachHigh(move) & EDGES));
  }

  private static int slot(long hash) {
    return (int) (hash >>> Integer.SIZE) & (SLOTS - 1);
  }
}
