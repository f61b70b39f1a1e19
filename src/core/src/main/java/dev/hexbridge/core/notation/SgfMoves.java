package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.SgfValue.letter;
import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns a game into SGF's nodes. Set-up gets nodes of its own, as SGF requires. */
final class SgfMoves {
  private SgfMoves() {}

  /** Returns the nodes of a game's plies from one on, where ply 0 is the set-up. */
  static List<SgfNode> from(int firstPly, Game end) {
    List<SgfNode> nodes = new ArrayList<>();
    for (Game game : end.history().subList(firstPly, end.plyCount() + 1)) {
      Ply ply = game.lastPly();
      if (ply != null) {
        nodes.add(SgfNode.EMPTY.with(letter(ply.player()), ply.move().toString()));
      }
      Position unedited = unedited(game);
      if (!unedited.equals(game.position())) {
        nodes.add(edits(unedited, game.position()));
      }
    }
    return nodes;
  }

  /** Returns the position that a game's last ply gave, before any set-up after it. */
  static Position unedited(Game game) {
    Ply ply = game.lastPly();
    if (ply == null) {
      return Position.empty(game.size());
    }
    Game before = requireNonNull(game.previous());
    boolean turned = !before.size().equals(game.size());
    return (turned ? before.swapTurningBoard() : before.play(ply.move(), ply.player())).position();
  }

  private static SgfNode edits(Position before, Position after) {
    List<SgfValue> values = new ArrayList<>();
    for (Cell cell : after.size().cells()) {
      Colour stone = after.stoneAt(cell);
      if (stone != before.stoneAt(cell)) {
        values.add(new SgfValue(stone == null ? "AE" : "A" + letter(stone), cell.toString()));
      }
    }
    values.sort(Comparator.comparing(SgfValue::property));
    return new SgfNode(values).with("PL", letter(after.toMove()));
  }
}
