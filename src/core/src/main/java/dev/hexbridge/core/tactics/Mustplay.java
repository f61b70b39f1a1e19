package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.isWithin;
import static dev.hexbridge.core.tactics.Points.low;
import static dev.hexbridge.core.tactics.Points.meets;

import java.nio.ByteBuffer;

/**
 * The moves that are not yet known to lose, and the cells that the opponent needs against the rest.
 *
 * <p>A <em>threat</em> is a carrier inside which the opponent would win by moving first. Any move
 * outside it loses, so the mustplay is the intersection of the threats, and their union carries the
 * opponent's win once nothing is left.
 */
public final class Mustplay {
  private long movesLow;
  private long movesHigh;
  private long threatsLow;
  private long threatsHigh;

  void start(PointSet cells) {
    movesLow = cells.low;
    movesHigh = cells.high;
    threatsLow = threatsHigh = 0;
  }

  /** Returns an independent copy. */
  public Mustplay copy() {
    Mustplay copy = new Mustplay();
    copy.movesLow = movesLow;
    copy.movesHigh = movesHigh;
    copy.threatsLow = threatsLow;
    copy.threatsHigh = threatsHigh;
    return copy;
  }

  /** Writes the moves and the threats, each as two words. */
  public void write(ByteBuffer out) {
    out.putLong(movesLow).putLong(movesHigh).putLong(threatsLow).putLong(threatsHigh);
  }

  /** Reads what {@link #write} wrote. */
  public static Mustplay read(ByteBuffer in) {
    Mustplay read = new Mustplay();
    read.movesLow = in.getLong();
    read.movesHigh = in.getLong();
    read.threatsLow = in.getLong();
    read.threatsHigh = in.getLong();
    return read;
  }

  /** Tells whether a move is not yet known to lose. */
  public boolean allows(int cell) {
    return Points.has(movesLow, movesHigh, cell);
  }

  /** Returns the number of moves not yet known to lose. */
  public int count() {
    return Points.count(movesLow, movesHigh);
  }

  /** Tells whether a threat would rule out any more moves. */
  public boolean isNarrowedBy(PointSet threat) {
    return !isWithin(movesLow, movesHigh, threat.low, threat.high);
  }

  /** Rules out the moves outside a threat, after dropping its idle cells. */
  public void meet(ColourGraph opponent, PointSet threat) {
    InferiorCells.shrink(opponent, threat);
    movesLow &= threat.low;
    movesHigh &= threat.high;
    threatsLow |= threat.low;
    threatsHigh |= threat.high;
  }

  /** Meets as few of the opponent's winning semi-connections as give their whole intersection. */
  void meetAll(ColourGraph opponent, VcList semis, PointSet scratch) {
    while (true) {
      int best = -1;
      int lowestCost = Integer.MAX_VALUE;
      for (int index = 0; index < semis.semiCount(); index++) {
        semis.semi(index, scratch);
        int left = Points.count(movesLow & scratch.low, movesHigh & scratch.high);
        int cost = left + Points.count(threatsLow | scratch.low, threatsHigh | scratch.high);
        if (left < count() && cost < lowestCost) {
          lowestCost = cost;
          best = index;
        }
      }
      if (best < 0) {
        return;
      }
      semis.semi(best, scratch);
      meet(opponent, scratch);
    }
  }

  /**
   * Tells whether the mover has lost, because any moves left are {@linkplain InferiorCells
   * vulnerable}.
   *
   * @param carrier if so, the opponent's carrier, with a killing reply to each of those moves
   */
  public boolean isLost(ColourGraph opponent, PointSet carrier) {
    long low = threatsLow | movesLow;
    long high = threatsHigh | movesHigh;
    for (int p = first(movesLow, movesHigh); p < COUNT; p = after(movesLow, movesHigh, p)) {
      InferiorCells.findOtherStandIns(opponent, p, carrier);
      if (carrier.isEmpty()) {
        return false;
      }
      if (!meets(carrier.low, carrier.high, low, high)) {
        low |= low(carrier.first());
        high |= high(carrier.first());
      }
    }
    carrier.set(low, high);
    InferiorCells.shrink(opponent, carrier);
    return true;
  }

  /** Reads the moves that are not vulnerable. */
  void findNonVulnerable(ColourGraph opponent, PointSet moves, PointSet scratch) {
    moves.clear();
    for (int p = first(movesLow, movesHigh); p < COUNT; p = after(movesLow, movesHigh, p)) {
      InferiorCells.findOtherStandIns(opponent, p, scratch);
      if (scratch.isEmpty()) {
        moves.add(p);
      }
    }
  }
}
