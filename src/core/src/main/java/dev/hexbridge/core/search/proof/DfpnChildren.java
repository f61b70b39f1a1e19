package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.tactics.Mustplay;
import java.nio.ByteBuffer;

/** A node's moves with their proof and disproof numbers, packed to spare the table's memory. */
public final class DfpnChildren {
  static final DfpnChildren NONE = new DfpnChildren(0);

  private static final int ARRAY_BYTES = 24;

  private static final float MAX_HANDICAP = 20;

  /** The floats for each child. */
  private static final int NUMBERS = 4;

  /** For each child: its move, and the number of threads in it. */
  private final byte[] moves;

  /**
   * For each child: its proof and disproof numbers, the model's doubt, and the nodes spent on it.
   */
  private final float[] numbers;

  int count;

  DfpnChildren(int capacity) {
    moves = new byte[2 * capacity];
    numbers = new float[NUMBERS * capacity];
  }

  /** Adds a move that the model doubts at least as much as those before it. */
  void add(int move, float proof, float disproof, float doubt) {
    numbers[NUMBERS * count + 2] = doubt;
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
    return numbers[NUMBERS * index];
  }

  float disproof(int index) {
    return numbers[NUMBERS * index + 1];
  }

  /** Returns how much dearer a move looks for being less likely than the likeliest that is left. */
  float handicap(int index) {
    return Math.min(MAX_HANDICAP, numbers[NUMBERS * index + 2] / numbers[2]);
  }

  float work(int index) {
    return numbers[NUMBERS * index + 3];
  }

  void setWork(int index, float work) {
    numbers[NUMBERS * index + 3] = work;
  }

  void setNumbers(int index, float proof, float disproof) {
    numbers[NUMBERS * index] = proof;
    numbers[NUMBERS * index + 1] = disproof;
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
        System.arraycopy(numbers, NUMBERS * index, numbers, NUMBERS * kept++, NUMBERS);
      }
    }
    count = kept;
  }

  /** Writes the count, and then each move with its four floats. */
  void write(ByteBuffer out) {
    out.put((byte) count);
    for (int index = 0; index < count; index++) {
      out.put((byte) move(index));
      for (int number = 0; number < NUMBERS; number++) {
        out.putFloat(numbers[NUMBERS * index + number]);
      }
    }
  }

  static DfpnChildren read(ByteBuffer in) {
    int count = in.get();
    DfpnChildren children = new DfpnChildren(count);
    for (int index = 0; index < count; index++) {
      children.add(in.get(), in.getFloat(), in.getFloat(), in.getFloat());
      children.setWork(index, in.getFloat());
    }
    return children;
  }

  int bytes() {
    return 2 * ARRAY_BYTES + moves.length + Float.BYTES * numbers.length;
  }
}
