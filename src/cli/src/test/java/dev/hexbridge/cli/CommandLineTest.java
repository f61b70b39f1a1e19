package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.notation.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  private static final String MOVES = "b1 swap-pieces c3\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[11]SZ[5];B[b1];W[swap-pieces];B[c3])",
        "\ufeff(;FF[4]SZ[5];W[ba];B[swap];W[cc])\r\n",
        "https://hexworld.org/board/#5,b1:sc3",
        "hexworld.org/board/%235,b1:sc3",
        "http://www.trmph.com/hex/board#5,a2a2c3",
        "1.B1 2.swap 3.C3"
      })
  void readsEveryFormatFromAFileStandardInputOrAnArgument(String record) throws IOException {
    String file = Files.writeString(folder.resolve("my game (1)"), record).toString();
    assertThat(Run.of("convert", "--to=moves", "-s5", file).output()).isEqualTo(MOVES);
    assertThat(Run.of("convert", "--to=moves", "-s5", record).output()).isEqualTo(MOVES);
    assertThat(Run.withInput(record, "convert", "--to=moves", "-s5").output()).isEqualTo(MOVES);
    assertThat(Run.withInput(record, "evaluate", "-s5", "-").output()).contains("2 B . . . .");
  }

  @Test
  void readsAFileOrStandardInputInItsOwnCharacterSet() throws IOException {
    byte[] game = "(;GM[11]CA[ISO-8859-1]PB[\u00c5sa])".getBytes(ISO_8859_1);
    String file = Files.write(folder.resolve("game.sgf"), game).toString();
    assertThat(Run.of("convert", file).output())
        .isEqualTo(Run.withInput(game, "convert").output())
        .contains("CA[UTF-8]", "PB[\u00c5sa]")
        .doesNotContain("8859");
  }

  @Test
  void aBoardMayAwaitASwap() {
    assertThat(Run.of("evaluate", "--board=R./..", "--swap-rule", "--can-swap").output())
        .contains("may swap");
    assertThat(Run.of("evaluate", "--board=R./..", "--swap-rule", "--no-can-swap").output())
        .doesNotContain("may swap");
  }

  @Test
  void anEmptyFileIsNotAnEmptyBoard() throws IOException {
    String file = Files.writeString(folder.resolve("export.txt"), "\n").toString();
    assertThat(Run.of("evaluate", "-s5", file).refusal()).contains("export.txt is empty");
  }

  @Test
  void convertKeepsNamesAndTakesAVariation() {
    String game = "(;GM[11]SZ[5]PB[\u0141ukasz \u674e];B[c3];W[b4];B[a4])";
    assertThat(Run.withInput(game, "convert", "--ply", "1", "--then", "d2").output())
        .contains("PB[\u0141ukasz \u674e]", ";B[c3];W[d2])");
  }

  @Test
  void movePrintsTheSearchOrTheMoveAlone() {
    assertThat(Run.of("move", "-s", "3", "a1", "b1", "a2", "b2").output())
        .contains("red to move", "move     a3", "proven   red wins", "stopped by proof");
    assertThat(Run.of("move", "-q", "--board", "RRR/BB./...", "--to-move", "white").output())
        .isEqualTo("c2\n");
    assertThat(Run.of("move", "-q", "-s", "13", "--swap-rule", "g7").output())
        .isEqualTo("swap-pieces\n");
    assertThat(Run.of("move", "-s", "9x7", "-n", "500").output())
        .contains("500 nodes", "stopped by nodes");
  }

  @Test
  void evaluateShowsPathsAndBridges() {
    assertThat(Run.of("evaluate", "-s", "4", "b2 a1 c3").output())
        .contains(
            "blue to move", "red   distance 3", "bridges: b2-c3", "blue  distance 3", "score 0");
  }

  @Test
  void analyzeListsCandidatesForTheMover() {
    String open = Run.of("analyze", "-s9", "e5", "-n", "40", "-c", "2").output();
    assertThat(open).contains("blue wins");
    assertThat(open.lines().filter(line -> line.matches("[a-i]\\d +[\\d.]+% .*"))).hasSize(2);
    assertThat(Run.of("analyze", "-s3", "a1 b1 a2 b2", "-n", "40").output())
        .contains("red has a proven win")
        .containsPattern("a3 +won");
    assertThat(Run.of("analyze", "-s1", "a1").output()).contains("red has won", "--ply");
  }

  @Test
  void reviewFindsAThrownWinAndWritesItIntoSgf() {
    String game = "(;GM[11]SZ[3]PB[Ann];B[a1];W[c2];B[a2];W[b2];B[c1]C[Oops];W[a3])";
    assertThat(Run.withInput(game, "review", "-n", "2000").output())
        .containsPattern("5  red +c1 +lost +100.0%  blunder, throws away a proven win, best was a3")
        .containsPattern("red \"Ann\": lost most by .*5. c1");
    String sgf = Run.withInput(game, "review", "-n", "2000", "--sgf").output();
    assertThat(Records.read(sgf, null).moves().get(4).comment())
        .startsWith("Oops\nHexbridge: blue has a proven win; blunder");
  }

  @Test
  void reviewKeepsTheOwnersVariationsAndTags() {
    String game = "(;GM[11]SZ[3]EV[Cup];B[b2](;W[b1])(;W[c1]C[Idea]))";
    assertThat(Run.withInput(game, "review", "-n", "50", "--sgf").output())
        .contains("EV[Cup]", "(;W[b1]C[Hexbridge: ", "(;W[c1]C[Idea]))");
  }

  @ParameterizedTest
  @CsvSource({"resign, red resigned", "forfeit, red forfeited"})
  void reviewCallsAConcessionWhatItIs(String move, String comment) {
    assertThat(Run.of("review", "--sgf", "-n50", "-s11", "f6", "a1", move).output())
        .contains(";B[" + move + "]C[Hexbridge: " + comment);
  }

  @Test
  void reviewBlamesThePlayerAndNotTheColour() {
    String game = "(;GM[11]SZ[3]PB[Ann]PW[Bo];B[a1];W[swap-sides];W[b2])";
    assertThat(Run.withInput(game, "review", "-n", "2000").output())
        .contains("red \"Bo\": lost most by 2. swap-sides");
  }

  @Test
  void theOptionsPieRuleOutranksTheRecords() {
    String game = "(;GM[11]RU[swap];B[f6])";
    assertThat(Run.of("evaluate", game).output()).contains("may swap");
    assertThat(Run.of("evaluate", "--no-swap-rule", game).output()).doesNotContain("may swap");
    assertThat(Run.of("convert", "--no-swap-rule", game).output()).contains("RU[no swap]");
    assertThat(Run.of("convert", "-s5", "c3").output()).doesNotContain("RU[");
  }

  @Test
  void convertAddsABranch() {
    assertThat(Run.of("convert", "#5,a1b1", "--ply=1", "--then=c1", "--branch").output())
        .contains(";B[a1](;W[b1])(;W[c1]))");
  }

  @Test
  void benchCountsTheSameNodesEachTimeAndMoreWhenDeeper() {
    assertThat(benchNodes("2")).isEqualTo(benchNodes("2")).isLessThan(benchNodes("3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "move -s 5 a1 a1|Move 2, a1, is on an occupied cell",
        "move d4|Give the size",
        "move -s 33|from 1 to 32",
        "move -s big|is not a size",
        "move -s 5 -l easy|is not a level",
        "move -s 5 -t 0|--time-ms must be at least 1",
        "move -s 1 a1|The game is over",
        "move -s 5 --to-move red|goes with --board",
        "move --board RR./.../...|Give --to-move",
        "move --board R./.. --swap-rule|Give --can-swap",
        "move --board R./.. --can-swap|Give --swap-rule",
        "move --board RB/.. --swap-rule|Give --to-move",
        "move -s 5 --can-swap|goes with --board",
        "move --board R./.. a2|not both",
        "evaluate missing.sgf|Cannot read missing.sgf",
        "evaluate one.sgf two.sgf|Give one file",
        "evaluate #5,c3 --ply 2|no ply 2",
        "convert|Standard input: The record is empty",
        "convert --to pgn #5,c3|is not a format",
        "convert --to moves --board R./..|set-up",
        "review #5|no moves to review",
        "mvoe|Unmatched argument"
      })
  void badInputIsNamed(String arguments, String message) {
    assertThat(Run.of(arguments.split(" ", -1)).refusal()).contains(message);
  }

  @Test
  void helpListsTheCommands() {
    assertThat(Run.of().output()).contains("move", "convert", "gtp", "match", "bench", "serve");
    assertThat(Run.of("match", "--help").output()).contains("--sprt");
  }

  private static long benchNodes(String depth) {
    String output = Run.of("bench", "--only", "levels", "--depth", depth).output();
    return Long.parseLong(output.replaceFirst("(?s).*total +(\\d+) .*", "$1"));
  }
}
