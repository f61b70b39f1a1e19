package dev.hexbridge.training;

import static dev.hexbridge.core.search.Evaluator.PLANES;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.mcts.InputPlanes;
import dev.hexbridge.core.search.mcts.MoverView;
import dev.hexbridge.training.GumbelSearch.Choice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position with what the network should say of it.
 *
 * @param position the position
 * @param choice what the search found there, or null if the solver proved the position
 * @param reply what it found one move later, or null if the game ended
 * @param value the mover's prospects, from -1 to 1
 * @param shortValue the same, as seen only a few plies later
 * @param winner who won the game
 * @param chain the winner's shortest chain at the end
 */
record Row(
    Position position,
    @Nullable Choice choice,
    @Nullable Choice reply,
    float value,
    float shortValue,
    Colour winner,
    List<Cell> chain) {
  private static final short OCCUPIED = -1;

  /** Returns the bytes of one row, in the layout that {@code window.py} reads. */
  static int length(Size size) {
    return size.area() * (PLANES + 2 * Short.BYTES + 2) + 2 * Float.BYTES;
  }

  MoverView view() {
    return new MoverView(position, false);
  }

  byte[] encode(InputPlanes inputPlanes) {
    MoverView view = view();
    int area = position.size().area();
    ByteBuffer bytes = ByteBuffer.allocate(length(view.size())).order(ByteOrder.LITTLE_ENDIAN);
    inputPlanes.write(view, bytes.array(), 0);
    int moves = area * PLANES;
    int replies = moves + area * Short.BYTES;
    int chains = replies + area * Short.BYTES;
    MoverView replyView = new MoverView(position.withToMove(position.toMove().opponent()), false);
    for (Cell cell : position.size().cells()) {
      int place = view.index(cell);
      boolean empty = position.isEmpty(cell);
      float moveShare = choice == null ? 0 : choice.policy()[place];
      float replyShare = reply == null ? 0 : reply.policy()[replyView.index(cell)];
      bytes.putShort(moves + place * Short.BYTES, empty ? weight(moveShare) : OCCUPIED);
      bytes.putShort(replies + place * Short.BYTES, empty ? weight(replyShare) : OCCUPIED);
    }
    int side = winner == position.toMove() ? 0 : 1;
    chain.forEach(cell -> bytes.put(chains + 2 * view.index(cell) + side, (byte) 1));
    bytes.position(chains + 2 * area);
    return bytes.putFloat((1 + value) / 2).putFloat((1 + shortValue) / 2).array();
  }

  private static short weight(float share) {
    return (short) Math.round(share * Short.MAX_VALUE);
  }
}
