package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.Records;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands on many files, folders and collections. */
@Timeout(120)
class ArchiveTest {
  /** Red could win with a3 at move 5. */
  private static final String THROWN =
      "(;GM[11]SZ[3]PB[Ann]PW[Bo];B[a1];W[c2];B[a2];W[b2];B[c1]C[Oops];W[a3])";

  private static final String NO_MOVES =
      "(;FF[4]PB[Ann]PW[Cy]SZ[13]SO[http://www.littlegolem.com])";
  private static final String ILLEGAL = "(;GM[11]SZ[3];B[a1];W[a1])";
  private static final String SWAPPED =
      "(;GM[11]SZ[3]PB[Bo]PW[ann];B[c3];W[swap-sides];W[b2];B[resign])";

  @TempDir Path folder;
  private String archive;

  @BeforeEach
  void writeArchive() throws IOException {
    String text = String.join("\r\n\r\n", "Ann", THROWN, NO_MOVES, ILLEGAL, SWAPPED);
    archive = Files.writeString(folder.resolve("ann.txt"), text).toString();
  }

  @Test
  void convertsFoldersInOrderAndNamesEachBadGame() throws IOException {
    Files.createDirectory(folder.resolve("club"));
    Files.writeString(folder.resolve("club/b.SGF"), "(;GM[11];B[k1])");
    Files.writeString(folder.resolve("club/a.sgf"), "");
    Files.writeString(folder.resolve("club/._a.sgf"), "hidden");
    Files.writeString(folder.resolve("photo.png"), "no record");
    Run run = Run.of("convert", "--to=moves", "--jobs=3", folder.toString(), "missing.sgf");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEqualTo("a1 c2 a2 b2 c1 a3\n\nc3 swap-sides b2 resign\nk1\n");
    assertThat(run.err())
        .contains("ann.txt, game 3: Line 7, column 23: Move 2", "a.sgf is empty")
        .contains("Cannot read missing.sgf", "3 of 7 games failed");
  }

  @ParameterizedTest
  @CsvSource({
    "review -n500, /moves/4/bestLine/0, a3",
    "analyze -n50, /winner, blue",
    "solve, /provenWinner, blue",
    "convert --to=moves, /text, a1 c2 a2 b2 c1 a3"
  })
  void printsALineOfJsonForEveryGame(String command, String field, String expected) {
    Run run = Run.withInput(THROWN + ILLEGAL + SWAPPED, (command + " --json").split(" ", -1));
    List<JsonNode> lines = run.out().lines().map(JsonLines::read).toList();
    assertThat(lines).map(line -> line.get("gameNumber").asInt()).containsExactly(1, 2, 3);
    assertThat(lines.getFirst().at(field).asText()).isEqualTo(expected);
    assertThat(lines.get(1).get("error").asText()).contains("occupied");
    assertThat(lines.get(2).at("/record/games").asInt()).isEqualTo(3);
    assertThat(lines.get(2).at("/record/players/red").asText()).isEqualTo("ann");
  }

  @Test
  void aCommandForOnePositionSaysHowToChoose() {
    assertThat(Run.of("evaluate", archive).refusal()).contains("holds 4 games", "--game-number");
    assertThat(Run.of("evaluate", archive, "--game-number=4").output()).contains("by resignation");
    assertThat(Run.of("solve", archive, "--game-number=5").refusal()).contains("from 1 to 4");
    assertThat(Run.of("solve", "-n9", archive).out()).contains("ann.txt, game 4\n");
  }

  @Test
  void reviewingAgainReplacesTheNotesAndKeepsGamesWithNoMoves() {
    String once = Run.withInput(THROWN + NO_MOVES, "review", "-n2000", "--sgf").output();
    assertThat(once.replace("\n;", ";"))
        .contains("best was a3]BM[2]", "(;B[a3]HB[B]C[Hexbridge: better than c1])");
    GameCollection reviewed = Records.readAll(once, null);
    assertThat(reviewed.game(1).plies() + " " + reviewed.game(2).plies()).isEqualTo("6 0");
    assertThat(Run.withInput(once, "review", "-n2000", "--sgf").output()).isEqualTo(once);
  }

  @Test
  void sumsUpAPlayerThroughASwapOfSides() {
    String summary = Run.of("review", "-n2000", "--player", "ANN", archive).out();
    assertThat(summary)
        .startsWith("\"ANN\": 2 games, and 1 with no moves")
        .containsPattern("\nred +2 +0 +2 +0.0%")
        .containsPattern("3x3 opened a1 +1 +0 +1")
        .containsPattern("3x3 faced a1, swapped +1 +0 +1")
        .containsPattern("\nopening +3 ")
        .contains("100.0%  5. c1, best was a3, against \"Bo\": " + archive + ", game 1")
        .contains("http://127.0.0.1:8080/#review?v=2&size=3x3&ply=5&game=a1,c2,a2,b2,c1,a3\n")
        .contains("&pie=1&ply=2&game=c3,swap-sides,b2,resign\n");
    assertThat(Run.of("review", "--player", "Anne", archive).refusal()).contains("\"Ann\", \"Bo\"");
  }

  @Test
  void resumesFromSavedResultsOfTheSameGamesAndOptionsOnly() throws IOException {
    Path saved = folder.resolve("saved");
    String save = "--save=" + saved;
    Run.of("convert", "--to=moves", save, archive);
    File[] first = saved.toFile().listFiles((_, name) -> name.startsWith("ann-0001-"));
    assertThat(saved.toFile().list()).hasSize(3);
    Files.writeString(first[0].toPath(), "kept\n");
    assertThat(Run.of("convert", save, "--jobs=1", "--to=moves", archive).out())
        .startsWith("kept\n");
    assertThat(Run.of("convert", "--to=moves", "--ply=1", save, archive).out()).startsWith("a1\n");
    Files.writeString(Path.of(archive), Files.readString(Path.of(archive)).replace("c2", "c3"));
    assertThat(Run.of("convert", "--to=moves", save, archive).out()).startsWith("a1 c3");
    assertThat(Run.of("convert", save, folder.toString()).refusal()).contains("Save them outside");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anInterruptedRunPrintsTheGamesThatWaitedForASlowOne() throws Exception {
    Files.writeString(Path.of(archive), THROWN + "(;GM[11]SZ[13];B[a7])" + THROWN + SWAPPED);
    Path saved = folder.resolve("saved");
    Process run =
        Run.start("analyze", "--json", "--jobs=2", "--time-ms=600000", "--save=" + saved, archive);
    try (BufferedReader out = run.inputReader(UTF_8)) {
      assertThat(out.readLine()).contains("\"gameNumber\":1,");
      // The free worker starts on game 4 only once it has handed in game 3.
      while (saved.toFile().list((_, name) -> name.startsWith("ann-0004-")).length == 0) {
        Thread.sleep(20);
      }
      run.toHandle().destroy();
      assertThat(out.readLine()).contains("\"gameNumber\":3,");
      assertThat(run.errorReader().lines()).anyMatch(line -> line.contains("Stopped after"));
    } finally {
      run.destroyForcibly();
    }
  }
}
