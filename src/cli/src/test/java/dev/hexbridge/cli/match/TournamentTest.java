package dev.hexbridge.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.cli.RecordFiles;
import dev.hexbridge.cli.Run;
import dev.hexbridge.cli.match.Ratings.Result;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Round robins, files of openings, and going on from saved games. */
class TournamentTest {
  @TempDir Path folder;

  @Test
  void aRoundRobinPlaysEveryPairingAndRatesThePlayers() {
    List<String> lines = match("normal 1 12 -s7 -g20 -j2").output().lines().toList();
    assertThat(lines.subList(0, 3))
        .map(line -> line.split(":", -1)[0])
        .containsExactly("normal against 1", "normal against 12", "1 against 12");
    assertThat(lines.get(2)).isEqualTo(firstLine(match("1 12 -s7 -g20")));
    assertThat(lines.get(4)).startsWith("player");
    assertThat(lines.get(5)).matches("12 +\\d+ +\\+-\\d+ +40 .*");
    assertThat(lines.get(6)).matches("normal +0 +\\+-0 +40 .*");
    assertThat(lines.get(7)).matches("1 +-\\d+ .*");
  }

  @Test
  void neighboursAloneMeetAndNamesakesAreToldApart() {
    assertThat(match("normal normal normal --neighbours 1 -s3 -g2").output())
        .contains("normal against normal (second):", "normal (second) against normal (3):")
        .doesNotContain("normal against normal (3)");
  }

  @Test
  void ratingsAddUpAlongAChainAndShareTheErrorOfACycle() {
    // With the drawn game, 3 to 1 each time.
    Tally step = new Tally(4, 1);
    Ratings chain = new Ratings(3, List.of(new Result(1, 0, step), new Result(2, 1, step)));
    double elo = 400 * Math.log10(3);
    double margin = 1.959964 * 400 / Math.log(10) / Math.sqrt(6 * 0.75 * 0.25);
    assertThat(chain.elo(2)).isCloseTo(2 * elo, within(1e-6));
    assertThat(chain.margin(1)).isCloseTo(margin, within(1e-6));
    assertThat(chain.margin(2)).isCloseTo(Math.sqrt(2) * margin, within(1e-6));
    Ratings cycle =
        new Ratings(
            3, List.of(new Result(1, 0, step), new Result(2, 1, step), new Result(0, 2, step)));
    assertThat(cycle.elo(2)).isCloseTo(0, within(1e-6));
    Ratings sweep = new Ratings(2, List.of(new Result(0, 1, new Tally(10_000, 0))));
    assertThat(sweep.elo(1)).isCloseTo(-400 * Math.log10(20_001), within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-s5", "-s6x5 --swap-rule"})
  void aResumedMatchEndsAsAnUnbrokenOneDoes(String board) throws IOException {
    Path whole = folder.resolve("whole");
    Path broken = folder.resolve("broken");
    Run unbroken = match("normal 4 -g8 " + board + " --save", whole);
    match("normal 4 -g4 " + board + " --save", broken).output();
    Files.delete(broken.resolve("game-0004.sgf"));
    Run resumed = match("normal 4 -g8 " + board + " --save", broken);
    assertThat(firstLine(resumed)).isEqualTo(firstLine(unbroken));
    assertThat(resumed.err().lines().filter(line -> line.endsWith("(saved earlier)"))).hasSize(3);
    for (String game : List.of("game-0004.sgf", "game-0008.sgf")) {
      assertThat(broken.resolve(game)).hasSameTextualContentAs(whole.resolve(game));
    }
  }

  @Test
  void aPlayerWhoJoinsARoundRobinPlaysOnlyItsOwnGames() {
    match("1 2 3 -s4 -g2 --save", folder).output();
    Run joined = match("1 2 hard 3 -s4 -g2 --save", folder);
    assertThat(joined.err().lines().filter(line -> !line.endsWith("(saved earlier)")))
        .hasSize(6)
        .allMatch(line -> line.contains("hard"));
  }

  @ParameterizedTest
  @CsvSource({
    "hard normal -s4, size 4x4",
    "hard normal -s3 --seed 2, seed 2",
    "hard normal -s3 --swap-rule, swap rule on",
    "normal hard -s3, first player normal",
    "hard normal:5n -s3, second player normal:5n"
  })
  void anotherMatchIsKeptOutOfAFolder(String other, String difference) {
    match("hard normal -s3 -g2 --save", folder).output();
    assertThat(match(other + " --save", folder).refusal())
        .contains("another match's games", difference);
  }

  @Test
  void forfeitsAndVoidGamesAreRecalledAsSuch() throws IOException {
    List<PlayerSpec> players =
        PlayerSpec.parseAll(List.of("hard", "normal"), level -> new Engine(), Duration.ZERO);
    SavedGames saved =
        SavedGames.open(folder.toFile(), Pairing.among(players, 1).getFirst(), List.of(), false);
    Game game = Game.start(Size.square(3));
    saved.write(1, new GameOutcome(game, Colour.BLUE, "red forfeits.", Map.of()));
    saved.write(2, new GameOutcome(game, null, "red crashed", Map.of()));
    assertThat(saved.read(1))
        .returns(Colour.BLUE, GameOutcome::winner)
        .returns("red forfeits.", GameOutcome::incident)
        .returns(Action.FORFEIT, outcome -> outcome.game().plies().getFirst().move());
    assertThat(saved.read(2))
        .returns(null, GameOutcome::winner)
        .returns("red crashed", GameOutcome::incident);
    assertThat(saved.read(3)).isNull();
  }

  @Test
  void eachOpeningOfAFileIsPlayedFromBothSides() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("openings.txt"),
            "\uFEFF# Mine\r\nhttps://hexworld.org/board/#5c1,a2c3\r\n\r\n1. E1 2. b4\r\n");
    Run run = match("hard normal --openings", file, "--save", folder);
    assertThat(run.err().lines()).hasSize(4);
    assertThat(Stream.of(1, 2, 3, 4))
        .map(number -> RecordFiles.read(folder + "/game-000" + number + ".sgf", null))
        .map(record -> record.moves().getFirst().move() + " " + record.game().size())
        .containsExactly("a2 5x5", "a2 5x5", "e1 5x5", "e1 5x5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a1 b2/a1 a1|line 2",
        "a1 swap|only stones",
        "a1/#5,a1|line 2: This opening is for 5x5, but the match is on 11x11",
        "(;GM[11]SZ[5]AB[a1])|from the empty board",
        "(;GM[11]SZ[1];B[a1])|is over",
        "/# Nothing|has no openings"
      })
  void aBadOpeningIsNamed(String lines, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("openings.txt"), lines.replace('/', '\n'));
    assertThat(match("hard normal --openings", file).refusal()).contains(message);
  }

  private static Run match(String words, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(("match " + words).split(" ", -1)), Stream.of(more).map(Object::toString))
            .toArray(String[]::new));
  }

  private static String firstLine(Run run) {
    return run.output().lines().findFirst().orElseThrow();
  }
}
