package dev.hexbridge.cli.gtp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.cli.Run;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Size;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The timeout only turns a search that would never end into a failure. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KataHexTest {
  @ParameterizedTest
  @CsvSource({
    "11, 11, 0, 0, B22, 1, 1",
    "11, 11, 4, 0, K22, 9, 1",
    "11, 11, 0, 10, M2, 11, 21",
    "11, 11, 10, 10, AG2, 31, 21",
    "32, 32, 31, 31, CU2, 94, 63",
    "5, 2, 4, 1, L2, 10, 3"
  })
  void namesACell(int width, int height, int column, int row, String name, int x, int y) {
    GoGrid grid = new GoGrid(new Size(width, height));
    Cell cell = new Cell(column, row);
    assertThat(grid.name(cell)).isEqualTo(name);
    assertThat(grid.cell("(" + x + "," + y + ")")).isEqualTo(cell);
    assertThat(grid.size().cells()).allMatch(any -> any.equals(grid.cell(grid.name(any))));
    assertThat(grid.cellAt(x + 1, y)).isNull();
    assertThat(grid.cellAt(x, y - 1)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "boardsize 3; play B (1,1); play B (2,3); genmove b|= D2",
        "komi 7.5; boardsize 3; play B B6; play B c4; genmove b|= D2",
        "rectangular_boardsize 3 2; play w B4; play w (3,1); all_legal_moves|= c1 a2 b2 c2",
        "boardsize 3; play b a1; komi 0; play b a2; genmove b|= a3",
        "hexgui-analyze_commands; clear_cache; boardsize 3; play b a1; play b a2; genmove b|= a3",
        "boardsize 2; set_position b B4 w E2; all_legal_moves|= b1 a2",
        "boardsize 2; set_position b B4 w E2; undo|? cannot undo",
        "kata-set-rules chinese; name|= Hexbridge",
        "kata-set-param analysisWideRootNoise 0.04; kata-get-param analysisWideRootNoise|= 0.04",
        "kata-set-param maxTime 2.5; param_hexbridge max_time|= 2.5",
        "kata-set-param maxTime 1e20; kata-get-param maxTime|= 0",
        "lz-setoption name Visits value 50; param_hexbridge max_nodes|= 50",
        "lz-setoption name Visits value 1000000000; param_hexbridge max_nodes|= 0",
        "kata-time_settings fischer 60 2; param_game game_time|= 60",
        "kata-analyze b 10 allow b|? syntax error: a value is missing after allow",
        "lz-analyze 10 avoid b what 1|? \"what\" is not a cell.",
        "kata-raw-nn 8|? \"8\" is not a symmetry. Write 0 to 7, or all."
      })
  void answers(String commands, String reply) {
    assertThat(lastReply(commands, "-lhard")).isEqualTo(reply);
  }

  @Test
  void theOptionSettlesTheDialect() {
    assertThat(lastReply("boardsize 1; genmove b", "--dialect=katahex")).isEqualTo("= B2");
    assertThat(lastReply("komi 0; boardsize 1; genmove b", "--dialect=hexgui")).isEqualTo("= a1");
    assertThat(lastReply("play b C22", "--dialect=katahex")).startsWith("? illegal move: \"C22\"");
  }

  @Test
  void genmoveAnalyzeReportsAndPlaysAtTheLevel() {
    String game = "boardsize 3; play B (1,1); play B (2,3); 7 kata-genmove_analyze b 1000";
    assertThat(lastReply(game, "-n50"))
        .matches("=7\ninfo move D2 visits \\d+ .*winrate 1.000000 .* order 0 pv D2.*\nplay D2");
    assertThat(lastReply(game, "-lhard")).isEqualTo("=7\nplay D2");
    assertThat(lastReply(game + "; final_score", "-n50")).isEqualTo("= B+");
    assertThat(lastReply(game + "; lz-genmove_analyze w 10", "-n50")).isEqualTo("=\nplay resign");
  }

  @Test
  void theRawPolicyIsLaidOutAsTheBoardUnderEitherTurn() {
    // White joins its edges at c1.
    String game = "boardsize 3 4; play w (1,1); play w (3,1); play b (2,3); play b (4,3); ";
    for (String symmetry : List.of("0", "1")) {
      List<String> lines = lastReply(game + "kata-raw-nn " + symmetry, "-n1").lines().toList();
      assertThat(lines).hasSize(10).startsWith("= symmetry " + symmetry);
      assertThat(Double.parseDouble(lines.get(1).replace("whiteWin ", ""))).isGreaterThan(0.5);
      assertThat(lines.subList(5, 7)).allMatch(row -> row.matches(" *NAN +NAN [01]\\.\\d{6}"));
      double sum =
          Arrays.stream(String.join(" ", lines.subList(5, 9)).split(" +"))
              .filter(word -> word.contains("."))
              .mapToDouble(Double::parseDouble)
              .sum();
      assertThat(sum).isCloseTo(1, within(0.01));
    }
    List<String> heat = lastReply(game + "heatmap", "-n1").lines().toList();
    assertThat(heat.subList(1, 10)).allMatch(row -> row.strip().split(" +").length == 10);
    String firstRow = lastReply(game + "kata-raw-nn 0", "-n1").lines().toList().get(5);
    assertThat(Double.parseDouble(heat.get(2).strip().split(" +", -1)[5]))
        .isCloseTo(1000 * Double.parseDouble(firstRow.replace("NAN", "")), within(0.6));
  }

  @Test
  void anAnalysisRunsUntilTheNextLineAndKeepsItsTree() throws IOException {
    try (Controller engine = new Controller("gtp", "--threads", "2")) {
      engine.order("play B (3,5)");
      String report = engine.watch("kata-analyze W 1");
      while (visits(report) < 300) {
        report = engine.line();
      }
      assertThat(report).matches("info move [A-Z]+\\d+ visits \\d+ utility .* order 1 pv .*");
      engine.stopWith("name");
      assertThat(engine.line() + engine.line()).isEqualTo("= Hexbridge");
      engine.order("undo", "play B (3,5)");
      assertThat(visits(engine.watch("lz-analyze 1"))).isGreaterThanOrEqualTo(visits(report));
      engine.stopWith("");
      engine.order("clear_cache");
      assertThat(engine.watch("lz-analyze interval 1 maxmoves 1"))
          .matches(
              "info move (\\w+) visits \\d+ winrate \\d+ prior \\d+ lcb \\d+ order 0 pv \\1[ A-Z0-9]*");
    }
  }

  @Test
  void aProvenOrFinishedGameGoesOnReportingForTheMover() throws IOException {
    try (Controller engine = new Controller("gtp")) {
      engine.order("boardsize 2", "play B (3,1)");
      assertThat(engine.watch("lz-analyze w 1")).contains("winrate 0 ");
      assertThat(visits(engine.line())).isGreaterThan(1_000_000);
      engine.stopWith("");
      engine.order("play B (2,3)");
      assertThat(engine.watch("lz-analyze b 1")).matches("info move pass .* winrate 10000 .*");
    }
  }

  @ParameterizedTest
  @CsvSource({"'allow b (1,1),(2,1),(3,1) 1'", "'avoid B C2,E2,D4 999 allow w D4 1'"})
  void allowAndAvoidChooseTheMoversMoves(String restriction) throws IOException {
    try (Controller engine = new Controller("gtp")) {
      engine.order("boardsize 2");
      String report = engine.watch("kata-analyze b 1 " + restriction);
      while (!report.contains("move B4")) {
        report = engine.line();
      }
      assertThat(report)
          .doesNotContain("move C2", "move E2")
          .matches(line -> line.contains("move D4") == restriction.startsWith("allow"));
    }
  }

  private static long visits(String report) {
    return Pattern.compile("visits (\\d+)")
        .matcher(report)
        .results()
        .mapToLong(found -> Long.parseLong(found.group(1)))
        .sum();
  }

  private static String lastReply(String commands, String option) {
    List<String> replies =
        List.of(Run.withInput(commands.replace("; ", "\n"), "gtp", option).output().split("\n\n"));
    assertThat(replies.subList(0, replies.size() - 1)).allMatch(reply -> reply.startsWith("="));
    return replies.getLast();
  }
}
