package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.tactics.Mustplay;

/** A node's moves with their proof and disproof numbers, packed to spare the table's memory. */
public final class DfpnChildren {
  static final DfpnChildren NONE = new DfpnChildren(0);

  private static final int ARRAY_BYTES = 24;

  /** For each child: its move, and the number of threads in it. */
  private final byte[] moves;

  /** For each child: its proof and disproof numbers, and its handicap. */
  private final float[] numbers;

  int count;

  DfpnChildren(int capacity) {
    moves = new byte[2 * capacity];
    numbers = new float[3 * capacity];
  }

  void add(int move, float proof, float disproof, float handicap) {
    numbers[3 * count + 2] = handicap;
    moves[2 * count] = (byte) move;
    setNumbers(count++, proof, disproof);
  }

  public int count() {
    return count;
  }

  public int move(int index) {
    return moves[2 * index];
  }

  int threads(int index) {
    return moves[2 * index + 1];
  }

  void addThreads(int index, int change) {
    moves[2 * index + 1] = (byte) Math.max(0, threads(index) + change);
  }

  float proof(int index) {
    return numbers[3 * index];
  }

  float disproof(int index) {
    return numbers[3 * index + 1];
  }

  /** Returns the factor by which the model's doubt about a move makes it look dearer. */
  float handicap(int index) {
    return numbers[3 * index + 2];
  }

  void setNumbers(int index, float proof, float disproof) {
    numbers[3 * index] = proof;
    numbers[3 * index + 1] = disproof;
  }

  int indexOf(int move) {
    for (int index = 0; index < count; index++) {
      if (move(index) == move) {
        return index;
      }
    }
    return -1;
  }

  /** Drops the moves that are known to lose. */
  void retain(Mustplay mustplay) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      if (mustplay.allows(move(index))) {
        moves[2 * kept] = moves[2 * index];
        moves[2 * kept + 1] = moves[2 * index + 1];
        System.arraycopy(numbers, 3 * index, numbers, 3 * kept++, 3);
      }
    }
    count = kept;
  }

  int bytes() {
    return 2 * ARRAY_BYTES + moves.length + Float.BYTES * numbers.length;
  }
}
