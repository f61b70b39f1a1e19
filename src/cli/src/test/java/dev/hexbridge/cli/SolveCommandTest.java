package dev.hexbridge.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
  @Test
  void namesTheWinnerAndTheMethod() {
    assertThat(Run.of("solve", "--size", "5", "c3").output()).contains("winner   red (book)");
    assertThat(Run.of("solve", "--size", "5", "--no-book", "--threads", "2", "a1").output())
        .contains("winner   blue (search)", "move     ");
  }

  @Test
  void sortsAllMoves() {
    assertThat(Run.of("solve", "--size", "4", "--all-moves").output())
        .contains("winning  d1 c2 b3 a4\n", "unknown  none");
  }

  @Test
  void explainsWithADiagram() {
    assertThat(Run.of("solve", "--size", "3", "--explain", "b2").output())
        .contains("carrier  b1 c1 a3 b3\n", "mustplay none\n", " 1 . 1 1\n")
        .contains("1  top to b2, edge bridge: b1 c1\n");
    assertThat(Run.of("solve", "--size", "11", "--explain", "--max-nodes", "1", "c2").output())
        .contains("line     unknown\n", "mustplay anywhere\n", "r  captured by red\n");
  }

  @Test
  void saysUnknownAtItsLimit() {
    assertThat(Run.of("solve", "--size", "11", "--max-nodes", "5", "a1").output())
        .contains("winner   unknown", "5 nodes", "stopped by nodes");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anInterruptedSolvePrintsWhatIsKnownAndKeepsItsProofs(@TempDir Path folder) throws Exception {
    File proofs = folder.resolve("proofs").toFile();
    Process run = Run.start("solve", "-s9", "-t600000", "--save=" + proofs, "a2", "e5");
    try {
      assertThat(run.errorReader().readLine()).startsWith("Solving: ");
      assertThat(Run.of("solve", "-s9", "--save=" + proofs).refusal()).contains("Another solver");
      run.toHandle().destroy();
      assertThat(run.inputReader().lines().collect(joining("\n")))
          .contains("winner   unknown", "stopped by cancelled");
      assertThat(proofs.length()).isGreaterThan(100);
    } finally {
      run.destroyForcibly();
    }
  }

  @Test
  void savedProofsServeEveryGameOfACollection(@TempDir Path folder) throws IOException {
    Path games = folder.resolve("games.sgf");
    Files.writeString(games, "(;GM[11]SZ[6];B[a2])(;GM[11]SZ[6];B[b2])");
    String save = "--save=" + folder.resolve("proofs");
    assertThat(Run.of("solve", "--no-book", "-n20", games.toString()).output()).contains("unknown");
    Run.of("solve", "--no-book", save, games.toString()).output();
    assertThat(Run.of("solve", "--no-book", "-n20", save, games.toString()).output())
        .doesNotContain("unknown");
  }

  @Test
  void refusesMemoryThatIsNotThere() {
    assertThat(Run.of("solve", "--size", "5", "--memory-mib", "2000000000").refusal())
        .contains("-Xmx");
  }

  @Test
  void writesABook(@TempDir Path folder) {
    Path file = folder.resolve("book.bin");
    assertThat(Run.of("book", file.toString(), "--max-side", "2", "--plies", "1").output())
        .contains("4 positions");
    assertThat(file).hasSize(4 * Long.BYTES);
    assertThat(Run.of("book", folder.resolve("no/book.bin").toString()).refusal())
        .contains("does not exist");
  }
}
