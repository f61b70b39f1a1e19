package dev.hexbridge.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import dev.hexbridge.core.search.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofFileTest {
  private static final Solver SEARCHER = new Solver().withoutBook();
  private static final Game OPENED = opened(7, "b2");

  private Path file;

  @BeforeEach
  void nameFile(@TempDir Path folder) {
    file = folder.resolve("proofs");
  }

  @Test
  void shortRunsAddUpToAProofThatNoneCouldFindAlone() throws IOException {
    Solution unbroken = SEARCHER.solve(OPENED, Limits.none());
    Limits half = Limits.ofNodes(unbroken.nodes() / 2);
    Solution solution = solve(OPENED, half);
    assertThat(solution.provenWinner()).isNull();
    for (int run = 0; run < 10 && solution.provenWinner() == null; run++) {
      solution = solve(OPENED, half);
    }
    assertThat(solution.provenWinner()).isEqualTo(unbroken.provenWinner());
    assertThat(SEARCHER.solve(OPENED.play(solution.move()), Limits.none()).provenWinner())
        .isEqualTo(unbroken.provenWinner());
    assertThat(solve(OPENED, half).nodes()).isLessThan(50);
  }

  /** The book is the check. Mirrored boards and other sizes reuse the same points. */
  @Test
  void oneFileServesManyPositionsAndBrokenSearches() throws IOException {
    Random random = new Random(1);
    for (Cell cell : Size.square(6).cells()) {
      for (Game game :
          new Game[] {
            Game.start(Size.square(6)).play(cell),
            Game.from(Game.start(Size.square(6)).play(cell).position().mirrored())
          }) {
        solve(game, Limits.ofNodes(random.nextInt(300)));
        assertThat(solve(game, Limits.none()).provenWinner())
            .as("%s", game.position())
            .isEqualTo(new Solver().solve(game, Limits.none()).provenWinner());
      }
    }
  }

  @Test
  void aFileThatWasCutOrDamagedKeepsWhatCameBefore() throws IOException {
    Solution unbroken = solve(OPENED, Limits.none());
    byte[] whole = Files.readAllBytes(file);
    byte[] lastBitFlipped = whole.clone();
    lastBitFlipped[whole.length - 1] ^= 1;
    for (byte[] damaged :
        new byte[][] {
          Arrays.copyOf(whole, whole.length - 20),
          Arrays.copyOf(Arrays.copyOf(whole, whole.length - 20), whole.length + 4096),
          lastBitFlipped
        }) {
      Files.write(file, damaged);
      ProofFile.open(file, 16).close();
      assertThat(Files.size(file)).isBetween(whole.length - 60L, whole.length - 21L);
      Solution resumed = solve(OPENED, Limits.none());
      assertThat(resumed.provenWinner()).isEqualTo(unbroken.provenWinner());
      assertThat(resumed.nodes()).isLessThan(unbroken.nodes() / 2);
    }
  }

  /** The file was saved by a search of this position, which was stopped and then finished. */
  @Test
  void aFileOfVersion1StillOpens() throws IOException {
    try (InputStream saved = getClass().getResourceAsStream("proofs-7x7-b2.bin")) {
      Files.copy(saved, file);
    }
    long size = Files.size(file);
    assertThat(solve(OPENED, Limits.ofNodes(1)).provenWinner()).isEqualTo(Colour.BLUE);
    assertThat(file).hasSize(size);
  }

  @Test
  void refusesAndSparesAnyOtherFile() throws IOException {
    Files.writeString(file, "(;GM[11])");
    assertThatThrownBy(() -> ProofFile.open(file, 16))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("not a file of proofs");
    assertThat(file).hasContent("(;GM[11])");
    assertThatThrownBy(() -> ProofFile.open(file.getParent(), 16))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("Cannot save proofs in");
  }

  @Test
  void refusesAFileThatIsInUse() throws IOException {
    ProofFile first = ProofFile.open(file, 16);
    try (first) {
      assertThatThrownBy(() -> ProofFile.open(file, 16)).hasMessageContaining("Another solver");
    }
  }

  private Solution solve(Game game, Limits limits) throws IOException {
    try (ProofFile proofs = ProofFile.open(file, 16)) {
      return SEARCHER.withProofFile(proofs).solve(game, limits);
    }
  }

  private static Game opened(int side, String cell) {
    return Game.start(Size.square(side)).play(Tokens.move(cell));
  }
}
