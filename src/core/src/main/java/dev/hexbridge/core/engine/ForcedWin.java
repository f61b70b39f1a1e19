package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.distances.Edge;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the shortest win of a few moves, against any defence. */
final class ForcedWin {
  private static final int MOST_MOVES = 5;

  /** Keeps it to about a millisecond. Running out only misses a win. */
  private static final int CELLS_OF_WORK = 150_000;

  private record Win(Cell move, BitSet carrier) {}

  private final Size size;
  private final Colour attacker;
  private final Distances distances;
  private final int[] fromFirst;
  private final int[] fromLast;
  private int positionsLeft;

  private ForcedWin(Position position) {
    size = position.size();
    attacker = position.toMove();
    distances = new Distances(size);
    fromFirst = new int[size.stride() * size.height()];
    fromLast = new int[fromFirst.length];
    positionsLeft = CELLS_OF_WORK / Math.max(100, size.area());
  }

  /** Returns the first move of the mover's shortest win in an unfinished game, or null. */
  static @Nullable Cell find(Position position) {
    ForcedWin search = new ForcedWin(position);
    int least = search.distances.between(position, search.attacker);
    for (int moves = least; moves <= MOST_MOVES; moves++) {
      Win win = search.attack(position, moves);
      if (win != null) {
        return win.move;
      }
    }
    return null;
  }

  private @Nullable Win attack(Position position, int moves) {
    if (positionsLeft-- <= 0) {
      return null;
    }
    for (Cell cell : onChainsOf(position, moves)) {
      BitSet carrier = defend(position.play(cell), moves - 1);
      if (carrier != null) {
        carrier.set(size.bit(cell));
        return new Win(cell, carrier);
      }
    }
    return null;
  }

  /** Returns the cells with which the attacker beats every defence, or null if one holds. */
  private @Nullable BitSet defend(Position position, int moves) {
    if (position.connected() == attacker) {
      return new BitSet();
    }
    Win threat = moves == 0 ? null : attack(position.withToMove(attacker), moves);
    if (threat == null) {
      return null;
    }
    // Only a move that touches every threat seen so far can hold.
    BitSet carrier = (BitSet) threat.carrier.clone();
    BitSet mustplay = threat.carrier;
    while (!mustplay.isEmpty()) {
      Win answer = attack(position.play(size.cellAt(mustplay.nextSetBit(0))), moves);
      if (answer == null) {
        return null;
      }
      carrier.or(answer.carrier);
      mustplay.and(answer.carrier);
    }
    return carrier;
  }

  /** Lists the empty cells on the attacker's chains that lack at most so many stones. */
  private List<Cell> onChainsOf(Position position, int stones) {
    distances.fromEdge(position, Edge.first(attacker), fromFirst);
    distances.fromEdge(position, Edge.last(attacker), fromLast);
    List<Cell> cells = new ArrayList<>();
    for (int lacking = 1; lacking <= stones; lacking++) {
      for (int bit = 0; bit < fromFirst.length; bit++) {
        if (fromFirst[bit] + fromLast[bit] - 1 == lacking && position.stoneAt(bit) == null) {
          cells.add(size.cellAt(bit));
        }
      }
    }
    return cells;
  }
}
