package dev.hexbridge.neural;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A numbered level means the same in every release. If a pin fails, undo the change. */
class DialTest {
  @AutoClose private static final Network NETWORK = Network.dial();
  private static final Engine ENGINE = new Engine().withDialNetwork(NETWORK);

  @Test
  void theNetworkIsThatOfTheFirstRelease() throws IOException, NoSuchAlgorithmException {
    try (InputStream network = Network.class.getResourceAsStream("dial.onnx")) {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(network.readAllBytes());
      assertThat(HexFormat.of().formatHex(digest))
          .isEqualTo("034b377e74a7feb5e73af62c051dc41bd9301e0a147eba2b6379a8abe336212b");
    }
  }

  /** Other processors may round the network's last digits in another way. */
  @ParameterizedTest
  @CsvFileSource(resources = "pinned-play.csv", numLinesToSkip = 1)
  @EnabledOnOs(architectures = {"amd64", "x86_64"})
  void playsAsItAlwaysHas(int level, int side, long nodes, String moves) {
    Game game = Game.start(Size.square(side)).play(new Cell(0, 1)).play(new Cell(3, 3));
    StringJoiner played = new StringJoiner(" ");
    long visited = 0;
    for (int left = moves.split(" ", -1).length; left > 0; left--) {
      SearchResult result = ENGINE.move(game, new NumberedLevel(level), Limits.none().withSeed(1));
      played.add(String.valueOf(result.move()));
      visited += result.nodes();
      game = game.play(result.move());
    }
    assertThat(played).hasToString(moves);
    assertThat(visited).isEqualTo(nodes);
  }

  @ParameterizedTest
  @CsvSource({"normal, 1", "5, 1", "9, 5", "13, 9", "16, 12"})
  void theHigherLevelWinsMostGames(String higher, String lower) {
    Random seeds = new Random(1);
    int wins = 0;
    for (int number = 0; number < 30; number++) {
      Colour own = number % 2 == 0 ? Colour.RED : Colour.BLUE;
      Game game = Game.start(Size.square(9)).play(new Cell(0, 2));
      while (!game.isOver()) {
        Difficulty level = Difficulty.parse(game.toMove() == own ? higher : lower);
        game = game.play(move(game, level, seeds.nextLong()));
      }
      wins += game.winner() == own ? 1 : 0;
    }
    assertThat(wins).isGreaterThan(20);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 15, 16})
  void theSeedVariesAndRepeatsAGameOnAnyThread(int number) {
    List<String> alone = LongStream.range(0, 6).mapToObj(seed -> opening(number, seed)).toList();
    assertThat(LongStream.range(0, 6).parallel().mapToObj(seed -> opening(number, seed)))
        .isEqualTo(alone);
    assertThat(alone.stream().distinct()).hasSizeGreaterThan(2);
  }

  private static String opening(int level, long seed) {
    Game game = Game.start(Size.square(11));
    while (game.plyCount() < 6) {
      game = game.play(move(game, new NumberedLevel(level), seed));
    }
    return game.position().toString();
  }

  private static Move move(Game game, Difficulty level, long seed) {
    return ENGINE.move(game, level, Limits.none().withSeed(seed)).move();
  }
}
