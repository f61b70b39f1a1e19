package dev.hexbridge.core;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Minimax over every way to fill a position's empty cells, on boards up to 7x7. It shares no idea
 * with the solver, and remembers its results, so that variations of the position are cheap.
 */
public final class BruteForce {
  private static final Map<Size, BruteForce> WHOLE_BOARDS = new HashMap<>();

  private final Size size;
  private final long fixedRed;
  private final int[] bits;
  private final int[] powers;
  private final BitSet known = new BitSet();
  private final BitSet redWins = new BitSet();

  /** Prepares for a position with at most 17 empty cells, and any with more stones added. */
  public BruteForce(Position root) {
    size = root.size();
    fixedRed = root.word(Colour.RED, 0);
    bits = root.emptyCells().stream().mapToInt(size::bit).toArray();
    powers = new int[bits.length];
    for (int index = 0; index < bits.length; index++) {
      powers[index] = index == 0 ? 2 : 3 * powers[index - 1];
    }
  }

  /** Returns a shared instance for the boards up to 4x4, and a new one for any other position. */
  public static BruteForce of(Position position) {
    return position.size().area() > 16
        ? new BruteForce(position)
        : WHOLE_BOARDS.computeIfAbsent(
            position.size(), size -> new BruteForce(Position.empty(size)));
  }

  /** Visits every position without a chain on a board, with either colour to move. */
  public static void everyPosition(Size size, Consumer<Position> visitor) {
    fill(Position.empty(size), size.cells(), visitor);
  }

  private static void fill(Position position, List<Cell> cells, Consumer<Position> visitor) {
    if (cells.isEmpty()) {
      visitor.accept(position);
      visitor.accept(position.withToMove(Colour.BLUE));
      return;
    }
    List<Cell> rest = cells.subList(1, cells.size());
    fill(position, rest, visitor);
    for (Colour colour : Colour.values()) {
      Position next = position.with(cells.getFirst(), colour);
      if (next.connected() == null) {
        fill(next, rest, visitor);
      }
    }
  }

  /** Returns positions without a chain on 4x4, 5x5 and 6x6, with any stone counts. */
  public static List<Position> samples(long seed, int countOn4x4) {
    Random random = new Random(seed);
    List<Position> samples = new ArrayList<>();
    while (samples.size() < countOn4x4 + countOn4x4 / 5) {
      Size size = Size.square(samples.size() < countOn4x4 ? 4 : 5 + samples.size() % 2);
      int stones = size.width() == 4 ? random.nextInt(8) : size.area() - 10 - random.nextInt(4);
      Position position = TestGames.scattered(random, size, stones);
      if (position.connected() == null) {
        samples.add(position);
      }
    }
    return samples;
  }

  public Colour winner(Position position) {
    int code = 0;
    int empty = 0;
    for (int index = 0; index < bits.length; index++) {
      Colour stone = position.stoneAt(bits[index]);
      code += stone == null ? 0 : stone == Colour.RED ? powers[index] : 2 * powers[index];
      empty |= stone == null ? 1 << index : 0;
    }
    long red = fixedRed | position.word(Colour.RED, 0);
    return redWins(code, empty, red, position.toMove() == Colour.RED) ? Colour.RED : Colour.BLUE;
  }

  public List<Cell> winningMoves(Position position) {
    return position.emptyCells().stream()
        .filter(cell -> winner(position.play(cell)) == position.toMove())
        .toList();
  }

  /** Fails unless a verdict keeps all that {@link Verdict} promises. */
  public void check(Position position, Verdict verdict) {
    List<Cell> wins = winningMoves(position);
    boolean holds =
        verdict.winner() == null
            ? wins.isEmpty() || verdict.moves().stream().anyMatch(wins::contains)
            : verdict.winner() == winner(position)
                && verdict.moves().size() == Math.min(1, wins.size())
                && wins.containsAll(verdict.moves());
    if (!holds) {
      throw new AssertionError(verdict + " is wrong for " + position);
    }
  }

  private boolean redWins(int code, int empty, long red, boolean redMoves) {
    int slot = code + (redMoves ? 1 : 0);
    if (known.get(slot)) {
      return redWins.get(slot);
    }
    long open = 0;
    for (int rest = empty; rest != 0; rest &= rest - 1) {
      open |= 1L << bits[Integer.numberOfTrailingZeros(rest)];
    }
    boolean wins = crosses(red);
    if (!wins && crosses(red | open)) {
      wins = !redMoves;
      for (int rest = empty; rest != 0 && wins != redMoves; rest &= rest - 1) {
        int index = Integer.numberOfTrailingZeros(rest);
        int left = empty & ~(1 << index);
        wins =
            redMoves
                ? redWins(code + powers[index], left, red | 1L << bits[index], false)
                : redWins(code + 2 * powers[index], left, red, true);
      }
    }
    known.set(slot);
    redWins.set(slot, wins);
    return wins;
  }

  private boolean crosses(long stones) {
    int stride = size.stride();
    long reached = stones & ((1L << size.width()) - 1);
    for (long before = 0; reached != before; ) {
      before = reached;
      long down = before << stride | before << (stride - 1);
      long up = before >>> stride | before >>> (stride - 1);
      reached |= stones & (before << 1 | before >>> 1 | down | up);
    }
    return reached >>> ((size.height() - 1) * stride) != 0;
  }
}
