package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Colour;
import java.util.ArrayList;
import java.util.List;

/** Two players who meet. The first begins the odd games as red. */
record Pairing(PlayerSpec first, PlayerSpec second) {
  /** Pairs each player with those who follow it, up to so many places away. */
  static List<Pairing> among(List<PlayerSpec> players, int reach) {
    List<Pairing> pairings = new ArrayList<>();
    for (int first = 0; first < players.size(); first++) {
      for (int second = first + 1; second < players.size() && second - first <= reach; second++) {
        pairings.add(new Pairing(players.get(first), players.get(second)));
      }
    }
    return pairings;
  }

  /** Returns the colour that the first player begins with in a game, numbered from 1. */
  static Colour firstPlayersStart(int gameNumber) {
    return gameNumber % 2 == 1 ? Colour.RED : Colour.BLUE;
  }
}
