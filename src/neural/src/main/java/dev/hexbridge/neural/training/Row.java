package dev.hexbridge.neural.training;

import static dev.hexbridge.core.search.Evaluator.PLANES;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.mcts.GumbelSearch.Choice;
import dev.hexbridge.core.search.mcts.InputPlanes;
import dev.hexbridge.core.search.mcts.View;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position with what the network should say of it.
 *
 * @param position the position
 * @param choice what the search found there
 * @param reply what it found one move later, or null if the game ended
 * @param value the mover's prospects, from -1 to 1
 * @param winner who won the game
 * @param chain the winning chain
 */
record Row(
    Position position,
    Choice choice,
    @Nullable Choice reply,
    float value,
    Colour winner,
    List<Cell> chain) {
  private static final short OCCUPIED = -1;

  /** Returns the bytes of one row, in the layout that {@code window.py} reads. */
  static int length(Size size) {
    return size.area() * (PLANES + 2 * Short.BYTES + 2) + Float.BYTES;
  }

  View view() {
    return new View(position, false);
  }

  byte[] encode(InputPlanes inputPlanes) {
    View view = view();
    int area = position.size().area();
    ByteBuffer bytes = ByteBuffer.allocate(length(view.size())).order(ByteOrder.LITTLE_ENDIAN);
    inputPlanes.write(view, bytes.array(), 0);
    int moves = area * PLANES;
    int replies = moves + area * Short.BYTES;
    int chains = replies + area * Short.BYTES;
    View replyView = new View(position.play(choice.move()), false);
    for (Cell cell : position.size().cells()) {
      int place = view.index(cell);
      boolean empty = position.isEmpty(cell);
      float replyShare = reply == null ? 0 : reply.policy()[replyView.index(cell)];
      bytes.putShort(
          moves + place * Short.BYTES, empty ? weight(choice.policy()[place]) : OCCUPIED);
      bytes.putShort(replies + place * Short.BYTES, empty ? weight(replyShare) : OCCUPIED);
    }
    int side = winner == position.toMove() ? 0 : 1;
    chain.forEach(cell -> bytes.put(chains + 2 * view.index(cell) + side, (byte) 1));
    return bytes.putFloat(chains + 2 * area, (1 + value) / 2).array();
  }

  private static short weight(float share) {
    return (short) Math.round(share * Short.MAX_VALUE);
  }
}
