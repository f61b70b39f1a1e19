package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Action;
import java.util.List;
import java.util.regex.Pattern;

/** Decides what a swap in SGF did, since programs use the same words for both kinds. */
final class SgfSwaps {
  /** Benzene's programs and HexGui before 0.10 write swap-pieces, and leave the board alone. */
  private static final Pattern KEEPS_THE_BOARD =
      Pattern.compile("(?i)benzene|mohex|wolve|twogtp|hexgui:\\s*+(?:0\\.\\d(?!\\d)|1\\.0\\.$)");

  private SgfSwaps() {}

  /** Takes a swap of the main line, whose word is {@code swap} or {@code swap-pieces}. */
  static Action meaning(SgfNode.Value swap, List<SgfNode> nodes) {
    SgfNode root = nodes.get(0);
    if (root.text("AP").startsWith(SgfWriter.APPLICATION)) {
      return Action.SWAP_PIECES;
    }
    boolean boardStays =
        nodes.stream()
            .flatMap(node -> node.values().stream())
            .filter(value -> value.isMove() && value.offset() > swap.offset())
            .findFirst()
            .map(next -> next.property().equals(swap.property()))
            .orElseGet(() -> swap.text().equalsIgnoreCase("swap") || keepsTheBoard(root));
    return boardStays ? Action.SWAP_SIDES : Action.SWAP_PIECES;
  }

  /** Benzene's match script names itself in US, and writes no AP. */
  private static boolean keepsTheBoard(SgfNode root) {
    String writer = root.text("AP").isEmpty() ? root.text("US") : root.text("AP");
    return KEEPS_THE_BOARD.matcher(writer).find();
  }
}
