package dev.hexbridge.service.request;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.DiagramException;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code board} form. */
final class BoardForm {
  private BoardForm() {}

  static Game read(Fields fields, @Nullable Size size, boolean swapRule) {
    List<String> rows = fields.texts("board");
    Colour toMove = fields.text("toMove", "Unknown colour", Tokens::colour);
    Boolean canSwap = fields.flag("canSwap");
    try {
      return Diagrams.game(rows, size, toMove, swapRule, canSwap);
    } catch (DiagramException fault) {
      throw inFields(fault);
    } catch (InvalidInputException fault) {
      throw new BadRequest("Illegal position", "board", String.valueOf(fault.getMessage()));
    }
  }

  private static BadRequest inFields(DiagramException fault) {
    String cause = String.valueOf(fault.getMessage());
    return switch (fault.kind()) {
      case OTHER_SIZE ->
          new BadRequest("Conflicting fields", "board", cause + " A board needs no size.");
      case MOVER_UNKNOWN ->
          new BadRequest("Ambiguous position", "toMove", cause + " Add toMove: red or blue.");
      case SWAP_UNKNOWN ->
          new BadRequest(
              "Ambiguous position",
              "canSwap",
              cause + " Add \"canSwap\": true if blue may still swap, or false if not.");
      case SWAP_WITHOUT_RULE ->
          new BadRequest("Conflicting fields", "canSwap", cause + " Add \"swapRule\": true.");
      case SWAP_IMPOSSIBLE -> new BadRequest("Illegal position", "canSwap", cause);
    };
  }
}
