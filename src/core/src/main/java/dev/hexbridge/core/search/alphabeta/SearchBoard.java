package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.BitboardGeometry.NONE;
import static dev.hexbridge.core.search.alphabeta.Groups.FIRST_EDGE;
import static dev.hexbridge.core.search.alphabeta.Groups.LAST_EDGE;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.ArrayList;
import java.util.List;

/** An unfinished position on which a search plays moves and takes them back. */
final class SearchBoard {
  /** One colour's stones, and its groups after each of the moves that it has made in the search. */
  private static final class Side {
    final long[] stones;
    final List<Groups> groups = new ArrayList<>();
    int moves;

    Side(int words) {
      stones = new long[words];
    }
  }

  private static final long TURN_KEY = 0x9E3779B97F4A7C15L;

  final BitboardGeometry geometry;
  final long[] empty;
  private final Side red;
  private final Side blue;
  private Colour toMove;
  private long key;

  SearchBoard(Position position) {
    geometry = new BitboardGeometry(position.size());
    empty = geometry.board.clone();
    red = setUp(position, Colour.RED);
    blue = setUp(position, Colour.BLUE);
    toMove = position.toMove();
  }

  Colour toMove() {
    return toMove;
  }

  /** Returns a hash of the turn and of the stones played since the start. */
  long key() {
    return key;
  }

  long[] stones(Colour colour) {
    return side(colour).stones;
  }

  Groups groups(Colour colour) {
    Side side = side(colour);
    return side.groups.get(side.moves);
  }

  boolean isEmpty(int cell) {
    return BitboardGeometry.has(empty, cell);
  }

  /** Plays a stone that does not complete a chain. */
  void play(int cell) {
    Side side = side(toMove);
    Groups before = side.groups.get(side.moves++);
    if (side.moves == side.groups.size()) {
      side.groups.add(new Groups(geometry, toMove));
    }
    side.groups.get(side.moves).setTo(before, cell);
    toggle(side, cell);
    pass();
  }

  void undo(int cell) {
    pass();
    Side side = side(toMove);
    side.moves--;
    toggle(side, cell);
  }

  /** Counts the cells on which one more stone completes a colour's chain. */
  int countWinningCells(Colour colour) {
    return groups(colour).countLinks(FIRST_EDGE, LAST_EDGE, empty);
  }

  /** Returns a cell on which one more stone completes a colour's chain, if there is one. */
  int winningCell(Colour colour) {
    return groups(colour).firstLink(FIRST_EDGE, LAST_EDGE, empty);
  }

  /** Returns the cell that saves the mover's bridge, if the opponent's stone broke into one. */
  int savingReply(int intruder) {
    Groups groups = groups(toMove);
    int one = groups.touching(intruder, 0);
    for (; one < groups.count; one = groups.touching(intruder, one + 1)) {
      int other = groups.touching(intruder, one + 1);
      for (; other < groups.count; other = groups.touching(intruder, other + 1)) {
        if (groups.countLinks(one, other, empty) == 1) {
          return groups.firstLink(one, other, empty);
        }
      }
    }
    return NONE;
  }

  private Side setUp(Position position, Colour colour) {
    Side side = new Side(geometry.words);
    Groups groups = new Groups(geometry, colour);
    side.groups.add(groups);
    for (int index = 0; index < geometry.words; index++) {
      side.stones[index] = position.word(colour, index);
      empty[index] &= ~side.stones[index];
      for (long word = side.stones[index]; word != 0; word &= word - 1) {
        groups.setTo(groups, BitboardGeometry.lowest(index, word));
      }
    }
    return side;
  }

  private Side side(Colour colour) {
    return colour == Colour.RED ? red : blue;
  }

  private void pass() {
    toMove = toMove.opponent();
    key ^= TURN_KEY;
  }

  private void toggle(Side side, int cell) {
    side.stones[cell >>> 6] ^= 1L << cell;
    empty[cell >>> 6] ^= 1L << cell;
    // SplitMix64's output function stands in for a table of random keys.
    long mixed = (2L * cell + (side == red ? 1 : 2)) * TURN_KEY;
    mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    key ^= mixed ^ mixed >>> 31;
  }
}
