package dev.hexbridge.cli.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpServer;
import dev.hexbridge.cli.Main;
import dev.hexbridge.cli.RecordFiles;
import dev.hexbridge.cli.Run;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.neural.Network;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
  private static final String OUR_GTP =
      "gtp:'%s/bin/java' -cp '%s' %s gtp -l normal"
          .formatted(
              System.getProperty("java.home"),
              System.getProperty("java.class.path"),
              Main.class.getName());

  @TempDir Path folder;

  @Test
  void playsEachOpeningFromBothSidesAndSavesTheGames() {
    String[] match = {"match", "hard", "normal", "-s7", "-g4", "--save", folder.toString()};
    Run run = Run.of(match);
    assertThat(run.output())
        .contains("hard against normal: ", "95% interval", "Elo", "time   normal");
    assertThat(run.err().lines()).hasSize(4);
    GameRecord one = RecordFiles.read(folder.resolve("game-0001.sgf").toString(), null);
    GameRecord two = RecordFiles.read(folder.resolve("game-0002.sgf").toString(), null);
    assertThat(one.gameAt(2).position()).isEqualTo(two.gameAt(2).position());
    assertThat(one.player(Colour.RED)).isEqualTo(two.player(Colour.BLUE)).isEqualTo("hard");
    assertThat(one.game().isOver()).isTrue();
  }

  @Test
  void theSameSeedGivesTheSameGamesOnAnyNumberOfThreads() {
    List<String> alone =
        Run.of("match", "expert:200n", "normal", "-s5", "-g20")
            .err()
            .lines()
            .map(MatchTest::result)
            .toList();
    List<String> together =
        Run.of("match", "expert:200n", "normal", "-s5", "-g20", "-j3")
            .err()
            .lines()
            .map(MatchTest::result)
            .toList();
    assertThat(together).hasSize(20).containsExactlyInAnyOrderElementsOf(alone);
  }

  @Test
  void theSequentialTestStopsEarly() {
    Run run = Run.of("match", "normal", "hard", "-s7", "--sprt", "0,200");
    assertThat(run.output()).contains("SPRT   failed");
    assertThat(run.err().lines().count()).isLessThan(40);
  }

  @Test
  void underThePieRuleWinsAndNamesFollowThePlayers() {
    Run run =
        Run.of(
            "match", "hard", OUR_GTP, "-s6x5", "-g10", "--swap-rule", "--save", folder.toString());
    List<GameRecord> games =
        IntStream.rangeClosed(1, 10)
            .mapToObj(number -> folder.resolve("game-%04d.sgf".formatted(number)).toString())
            .map(file -> RecordFiles.read(file, null))
            .toList();
    long wins = games.stream().filter(game -> game.player(game.result()).equals("hard")).count();
    assertThat(run.output())
        .contains("java: %s-%s ".formatted(wins, 10 - wins))
        .doesNotContain("faults");
    assertThat(games).allMatch(GameRecord::swapRule);
    assertThat(games.getFirst().player(Colour.RED, games.getFirst().gameAt(0))).isEqualTo("hard");
    assertThat(games).anyMatch(game -> game.game().sidesSwapped());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aProgramIsGivenTheStonesAfreshAfterASwap() throws IOException {
    Path log = folder.resolve("commands");
    String logger = "while read -r line; do echo $line >>\"$0\"; printf '=\\n\\n'; done";
    GtpProgram program = new GtpProgram(List.of("sh", "-c", logger, log.toString()), List.of());
    GameRecord game = Records.read("#3,b1:s", null);
    try (Player player = new GtpPlayer(program, Duration.ofMinutes(1))) {
      player.prepare(game.gameAt(1));
      player.prepare(game.gameAt(2));
    }
    assertThat(Files.readAllLines(log))
        .endsWith(
            "param_game allow_swap 1",
            "clear_board",
            "play black b1",
            "param_game allow_swap 0",
            "clear_board",
            "play white a2");
  }

  @Test
  void eachPlayerMayHaveItsOwnNetwork() throws IOException {
    Path network = folder.resolve("Mine@2.onnx");
    String player = "master:2n@" + network;
    assertThat(Run.of("match", "master:2n", player, "-s4", "-g2").refusal())
        .contains("Mine@2.onnx");
    try (InputStream shipped = Network.class.getResourceAsStream("master.onnx")) {
      Files.copy(shipped, network);
    }
    assertThat(Run.of("match", "master:2n", player, "-s4", "-g2").output())
        .contains("master:2n against " + player + ": ");
  }

  @Test
  void playsOurOwnGtpEngine() {
    Run run = Run.of("match", "normal", OUR_GTP + "; param_hexbridge level hard", "-s6x5", "-g4");
    assertThat(run.output()).contains("normal against java: ").doesNotContain("faults");
    assertThat(run.err().lines()).hasSize(4);
  }

  @ParameterizedTest
  @CsvSource({
    "exit, crashed on genmove",
    "sleep 60, gave no answer to genmove",
    "printf '? no move\\n\\n', failed on genmove"
  })
  @DisabledOnOs(OS.WINDOWS)
  void aProgramThatDiesHangsOrFailsIsJudgedByTheSolverAndRestarted(String failure, String incident)
      throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("flaky one.sh"),
            """
            echo "A banner"; echo log > left-behind.log
            while read -r command rest; do
              [ "$command" != genmove ] || ! mkdir "$0.failed" || %s
              [ "$command" = genmove ] && echo '= resign' || echo '='
              echo
            done
            """
                .formatted(failure));
    Run run = Run.of("match", "normal", "gtp:sh '" + script + "'", "-s3", "-g2", "--timeout-s=1");
    assertThat(run.output()).contains("crash or a forfeit: 1, of which void: 0");
    assertThat(run.err()).contains(incident, "settled by the solver");
    assertThat(Path.of("left-behind.log")).doesNotExist();
  }

  @Test
  void aProgramThatCannotStartEndsTheMatch() {
    Run run = Run.of("match", "normal", "gtp:" + folder.resolve("missing"), "-s3");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Cannot start");
  }

  @Test
  void playsAServiceAndWaitsWhileItIsBusy() throws IOException {
    List<JsonObject> requests = new CopyOnWriteArrayList<>();
    HttpServer server = HttpServer.create(new InetSocketAddress("localhost", 0), 0);
    server.createContext(
        "/move",
        exchange -> {
          JsonObject request =
              JsonParser.parseString(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                  .getAsJsonObject();
          requests.add(request);
          GameRecord record = Records.read(request.get("moves").getAsString(), Size.square(3));
          String answer =
              "{\"move\": \"" + record.game().position().emptyCells().getFirst() + "\"}";
          exchange.getResponseHeaders().add("Retry-After", "0");
          exchange.sendResponseHeaders(requests.size() == 1 ? 503 : 200, 0);
          exchange.getResponseBody().write(answer.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      String url = "http://localhost:" + server.getAddress().getPort();
      assertThat(Run.of("match", "hard", "expert:0.5s@" + url + "/", "-s3", "-g2").output())
          .doesNotContain("faults");
      assertThat(requests.get(1)).isEqualTo(requests.getFirst());
      assertThat(requests.getFirst().toString())
          .contains("\"difficulty\":\"expert\",\"timeMs\":500,\"seed\"");
      Run.of("match", "hard", "7@" + url, "-s3", "-g2").output();
      assertThat(requests.getLast().toString()).contains("\"difficulty\":7,");
      assertThat(Run.of("match", "hard", url + "/elsewhere", "-s3").err()).contains("status 404");
    } finally {
      server.stop(0);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hard easy|is not a level",
        "hard expert:100|is not a limit",
        "hard expert:0ms|at least 1",
        "hard expert@net.onnx|Only master",
        "hard gtp:|Name a program",
        "hard ftp://localhost|is not a service's address",
        "hard 21|from 1 to 20",
        "hard|at least two players",
        "1 2 3 --sprt 0,30|compares two players",
        "1 2 3 --neighbours 0|at least 1",
        "hard normal --openings missing.txt|Cannot read missing.txt",
        "hard normal -g 3|must be even",
        "hard normal --sprt 30,0|the lower first"
      })
  void badInputIsNamed(String arguments, String message) {
    assertThat(Run.of(("match " + arguments).split(" ", -1)).refusal()).contains(message);
  }

  private static String result(String progress) {
    return progress.substring(progress.indexOf("  "));
  }
}
