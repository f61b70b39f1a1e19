package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.search.mcts.Outlook;
import org.jspecify.annotations.Nullable;

/** Turns one player's prospects into what the public answers say, which names its colour. */
record Standing(Colour player, Outlook outlook) {
  double redWinProbability() {
    return (player == Colour.RED ? outlook : outlook.opposite()).chance();
  }

  @Nullable Colour provenWinner() {
    if (!outlook.isProven()) {
      return null;
    }
    return outlook.equals(Outlook.WON) ? player : player.opponent();
  }
}
