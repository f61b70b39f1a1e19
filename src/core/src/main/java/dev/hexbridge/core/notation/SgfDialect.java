package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Action;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Rewrites the moves of every branch as {@link SgfWriter} writes them, since programs use the same
 * words for both kinds of swap. A word that is no move stays, for the reader to name.
 */
final class SgfDialect {
  /** Benzene's programs and HexGui before 0.10 write swap-pieces, and leave the board alone. */
  private static final Pattern KEEPS_THE_BOARD =
      Pattern.compile("(?i)benzene|mohex|wolve|twogtp|hexgui:\\s*+(?:0\\.\\d(?!\\d)|1\\.0\\.$)");

  private final boolean littleGolem;
  private final boolean alwaysMirrors;
  private final boolean keepsTheBoard;

  private SgfDialect(SgfNode root, boolean littleGolem) {
    // Benzene's match script names itself in US, and writes no AP.
    String writer = root.text("AP").isEmpty() ? root.text("US") : root.text("AP");
    this.littleGolem = littleGolem;
    this.alwaysMirrors = littleGolem || root.text("AP").startsWith(SgfWriter.APPLICATION);
    this.keepsTheBoard = KEEPS_THE_BOARD.matcher(writer).find();
  }

  static SgfNode translated(SgfNode root, boolean littleGolem) {
    SgfDialect dialect = new SgfDialect(root, littleGolem);
    return root.withEachValue((value, node) -> value.isMove() ? dialect.move(value, node) : value);
  }

  private SgfValue move(SgfValue written, SgfNode node) {
    SgfValue move = littleGolem ? LittleGolem.translated(written) : written;
    String word = move.word().toLowerCase(Locale.ROOT);
    String token =
        switch (word) {
          case "" -> Action.PASS.toString();
          case "swap", "swap-pieces" -> swap(move, word, node).toString();
          default -> word;
        };
    return new SgfValue(move.property(), token, move.offset());
  }

  private Action swap(SgfValue swap, String word, SgfNode node) {
    if (alwaysMirrors) {
      return Action.SWAP_PIECES;
    }
    for (SgfNode later = node.next(); later != null; later = later.next()) {
      SgfValue reply = later.move();
      if (reply != null) {
        return reply.is(swap.property()) ? Action.SWAP_SIDES : Action.SWAP_PIECES;
      }
    }
    return word.equals("swap") || keepsTheBoard ? Action.SWAP_SIDES : Action.SWAP_PIECES;
  }
}
