package dev.hexbridge.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ForcedWinTest {
  private static final int NEVER = 100;

  private final Map<Position, Integer> known = new HashMap<>();

  @Test
  void findsTheShortestWinThatBruteForceFindsAndNoOther() {
    Random random = new Random(1);
    int longWins = 0;
    for (int trial = 0; trial < 300; trial++) {
      Size size = new Size(3 + random.nextInt(3), 3 + random.nextInt(3));
      Position position = TestGames.unfinished(random, size, size.area() - 8);
      if (position.emptyCells().size() > 9) {
        continue;
      }
      known.clear();
      int shortest = movesToWin(position, position.toMove());
      Cell move = ForcedWin.find(position);
      int found = move == null ? NEVER : 1 + movesToWin(position.play(move), position.toMove());
      assertThat(found).as("%s", position).isEqualTo(shortest);
      longWins += shortest > 2 && shortest < NEVER ? 1 : 0;
    }
    assertThat(longWins).isGreaterThan(5);
  }

  private int movesToWin(Position position, Colour attacker) {
    if (position.connected() != null) {
      return position.connected() == attacker ? 0 : NEVER;
    }
    Integer moves = known.get(position);
    if (moves == null) {
      var after =
          position.emptyCells().stream()
              .mapToInt(cell -> movesToWin(position.play(cell), attacker))
              .summaryStatistics();
      moves = position.toMove() == attacker ? Math.min(NEVER, 1 + after.getMin()) : after.getMax();
      known.put(position, moves);
    }
    return moves;
  }
}
