package dev.hexbridge.cli.gtp;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * One player's clock: main time with an increment, or then Canadian periods. It runs on between the
 * controller's words.
 */
final class Clock {
  /** Kept back from every move for the pipe and the controller. */
  private static final Duration LAG = Duration.ofMillis(50);

  /** Games seldom fill more than half the board, and each side plays half of that. */
  private static final int EMPTY_CELLS_PER_OWN_MOVE = 4;

  private static final int FEWEST_MOVES_AHEAD = 8;

  private final Duration period;
  private final int periodStones;
  private final Duration increment;
  private Duration left;

  /** The moves to make in the time left; 0 in main time. */
  private int stones;

  Clock(Duration main, Duration period, int periodStones, Duration increment) {
    this.increment = increment;
    this.period = period;
    this.periodStones = period.isZero() ? 0 : periodStones;
    set(main, 0);
  }

  void set(Duration newLeft, int newStones) {
    boolean periodStarts = newStones == 0 && periodStones > 0 && newLeft.isZero();
    left = periodStarts ? period : newLeft;
    stones = periodStarts ? periodStones : newStones;
  }

  /** Returns the time to spend on the next move. */
  Duration share(int emptyCells) {
    int movesAhead = Math.max(FEWEST_MOVES_AHEAD, emptyCells / EMPTY_CELLS_PER_OWN_MOVE);
    Duration share = left.dividedBy(stones > 0 ? stones : movesAhead);
    if (stones == 0 && periodStones > 0) {
      share = share.plus(period.dividedBy(periodStones));
    }
    // The increment comes only after the move, so it must be borrowed from the time left.
    share = share.plus(Collections.min(List.of(increment, left.dividedBy(2))));
    Duration lag = share.compareTo(LAG.multipliedBy(2)) > 0 ? LAG : share.dividedBy(2);
    return share.minus(lag);
  }

  void spend(Duration used) {
    Duration rest = left.minus(used);
    if (stones == 0 && periodStones > 0 && rest.isNegative()) {
      set(Duration.ZERO, 0);
      spend(rest.negated());
    } else if (stones == 1 && periodStones > 0) {
      set(Duration.ZERO, 0);
    } else {
      set(increment.plus(rest.isNegative() ? Duration.ZERO : rest), Math.max(0, stones - 1));
    }
  }
}
