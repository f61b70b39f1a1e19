package dev.hexbridge.service.request;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code board} form. A diagram has no history, so whatever it leaves open is asked. */
final class BoardForm {
  private BoardForm() {}

  static Game read(Fields fields, @Nullable Size statedSize, boolean swapRule) {
    List<String> rows = fields.texts("board");
    Position stones = BadRequest.blaming("board", "Illegal position", () -> Diagrams.read(rows));
    if (statedSize != null && !statedSize.equals(stones.size())) {
      throw new BadRequest(
          "Conflicting fields",
          "board",
          "The board is %s, but the request says %s. A board needs no size."
              .formatted(stones.size(), statedSize));
    }
    Colour stated = fields.text("toMove", "Unknown colour", Tokens::colour);
    Position position = stones.withToMove(stated == null ? mover(stones, swapRule) : stated);
    if (fields.flag("canSwap", false)) {
      if (!swapRule) {
        throw new BadRequest(
            "Conflicting fields", "canSwap", "canSwap needs the pie rule. Add \"swapRule\": true.");
      }
      return BadRequest.blaming("canSwap", "Illegal position", () -> Game.awaitingSwap(position));
    }
    if (swapRule && !fields.has("canSwap") && mayAwaitSwap(position)) {
      throw new BadRequest(
          "Ambiguous position",
          "canSwap",
          "One red stone with blue to move looks the same before and after a swap of sides. Add"
              + " \"canSwap\": true if blue may still swap, or false if not.");
    }
    return Game.from(position);
  }

  private static Colour mover(Position stones, boolean swapRule) {
    int red = stones.count(Colour.RED);
    int blue = stones.count(Colour.BLUE);
    if (Math.abs(red - blue) > 1 || (swapRule && red == blue && red > 0)) {
      throw new BadRequest(
          "Ambiguous position",
          "toMove",
          "With %d red and %d blue stones%s, either colour could be next. Add toMove: red or blue."
              .formatted(red, blue, red == blue ? " under the pie rule" : ""));
    }
    return red > blue ? Colour.BLUE : Colour.RED;
  }

  private static boolean mayAwaitSwap(Position position) {
    return position.count(Colour.RED) == 1
        && position.count(Colour.BLUE) == 0
        && position.toMove() == Colour.BLUE;
  }
}
