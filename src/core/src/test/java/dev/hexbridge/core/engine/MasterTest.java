package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.board.Colour.BLUE;
import static dev.hexbridge.core.board.Colour.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MasterTest {
  private final Engine engine = new Engine(new RouteEvaluator(3));
  private final Random random = new Random(5);

  @Test
  void keepsEveryWinAndNamesTheRightWinner() {
    for (int trial = 0; trial < 200; trial++) {
      Size size = new Size(3 + random.nextInt(3), 3 + random.nextInt(3));
      Position position = TestGames.scattered(random, size, size.area() - 9);
      if (position.connected() == null) {
        SearchResult result = move(Game.from(position), 2_000);
        BruteForce truth = BruteForce.of(position);
        Colour winner = truth.winner(position);
        assertThat(result.provenWinner()).isEqualTo(winner);
        assertThat(result.stoppedBy()).isEqualTo(StopReason.PROOF);
        assertThat(truth.winner(position.play((Cell) result.move()))).isEqualTo(winner);
      }
    }
  }

  @Test
  void winsByThePairingWithNoSearchAtAll() {
    for (Size size : List.of(new Size(6, 7), new Size(18, 19))) {
      Game game = Game.start(size);
      while (!game.isOver()) {
        game = game.play(engine.move(game, Level.HARD, Limits.ofNodes(500).withSeed(1)).move());
        SearchResult reply = move(game, 0);
        assertThat(reply.provenWinner()).isEqualTo(BLUE);
        game = game.play(reply.move());
      }
      assertThat(game.winner()).isEqualTo(BLUE);
    }
  }

  @Test
  void finishesAWonGameWithoutDawdling() {
    // Red's bridges lack five stones, and blue stays out of the way.
    Game game = game(9, "g2 a1 f4 a2 e6 a3 d8 a4");
    for (int stone = 0; stone < 5; stone++) {
      game = game.play(move(game, 500).move()).play(Action.PASS);
    }
    assertThat(game.winner()).isEqualTo(RED);
  }

  @Test
  void playsAShortForcedWinAtOnce() {
    Game game = game(5, "d4 b5 e1 e2 b4 c2 d2 e4");
    for (int nodes : new int[] {0, 5_000}) {
      assertThat(move(game, nodes).move()).isEqualTo(new Cell(3, 2));
    }
  }

  @Test
  void keepsItsSearchFromMoveToMoveInASession() {
    Game start = game(11, "a3 f6");
    Limits limits = Limits.ofNodes(2_000).withSeed(1);
    EngineSession session = engine.newSession();
    List<Move> line = session.move(start, Level.MASTER, limits).pv();
    Game later = start.play(line.getFirst()).play(line.get(1));
    assertThat(session.move(later, Level.MASTER, limits.withMaxNodes(0)).pv())
        .hasSizeGreaterThan(1)
        .startsWith(line.get(2));
    assertThat(move(later, 0).pv()).hasSize(1);
    assertThat(session.move(game(3, "a1 b1 a2 b2"), Level.MASTER, limits).move())
        .isEqualTo(new Cell(0, 2));
  }

  @Test
  void stopsOnceItsChoiceCannotChange() {
    Analyst untiring = new Analyst(new RouteEvaluator(3));
    long nodes = 0;
    for (int trial = 0; trial < 12; trial++) {
      Game game = Game.from(TestGames.unfinished(random, Size.square(11), 8));
      SearchResult result = move(game, 1_000);
      nodes += result.nodes();
      Analysis whole = untiring.analyze(game, 1, Limits.ofNodes(1_000).withSeed(1));
      assertThat(result.move()).isEqualTo(whole.candidates().getFirst().move());
    }
    assertThat(nodes).isLessThan(11_000);
  }

  @Test
  void blocksTheLastGapWhenLost() {
    SearchResult result = move(game(5, "c1 d2 c2 b3 c4 e1 b5 a1 c5"), 500);
    assertThat(result.move()).isEqualTo(new Cell(2, 2));
  }

  @Test
  void swapsAWinningFirstMoveAndKeepsALosingOne() {
    assertThat(move(game(5, "c3").withSwapRule(true), 5_000).move()).isEqualTo(Action.SWAP_PIECES);
    SearchResult kept = move(game(5, "a1").withSwapRule(true), 5_000);
    assertThat(kept.move()).isInstanceOf(Cell.class);
    assertThat(kept.provenWinner()).isEqualTo(BLUE);
    assertThat(move(game(new Size(9, 8), "a1").withSwapRule(true), 10).move())
        .isEqualTo(Action.SWAP_SIDES);
  }

  @Test
  void theSeedVariesTheOpeningAndRepeatsIt() {
    Game game = game(11, "").withSwapRule(true);
    List<?> openings = openings(game);
    assertThat(openings).isEqualTo(openings(game));
    assertThat(openings.stream().distinct().count()).isGreaterThan(2);
  }

  @Test
  void movesLegallyOnAnySizeWithinAnyNodeLimit() {
    for (int trial = 0; trial < 60; trial++) {
      Size size = TestGames.randomSize(random, trial % 2 == 0 ? 4 : Size.MAX);
      Position position = TestGames.unfinished(random, size, random.nextInt(size.area()));
      Game game = Game.from(position).withSwapRule(true);
      int nodes = random.nextInt(20);
      SearchResult result = move(game, nodes);
      assertThat(result.move()).isIn(position.emptyCells());
      assertThat(result.nodes()).isLessThanOrEqualTo(nodes);
    }
  }

  @Test
  void saysThatItNeedsANetwork() {
    assertThatThrownBy(() -> new Engine().move(game(5, ""), Level.MASTER, Limits.ofNodes(1)))
        .isInstanceOf(EvaluatorUnavailableException.class)
        .hasMessageContaining("needs a network");
  }

  private List<?> openings(Game game) {
    return LongStream.range(0, 8)
        .mapToObj(
            seed -> engine.move(game, Level.MASTER, Limits.ofNodes(100).withSeed(seed)).move())
        .toList();
  }

  private SearchResult move(Game game, long nodes) {
    return engine.move(game, Level.MASTER, Limits.ofNodes(nodes).withSeed(1));
  }
}
