package dev.hexbridge.cli.gtp;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The timeout only turns a search that would never end into a failure. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GtpTest {
  @Test
  void repliesCarryIdsAndNothingElseIsWritten() {
    String input =
        "\ufeff1 NAME\r\n\n# a comment\n\t22\tprotocol_version # why\n3 fly 7\n4\nquit\nname\n";
    assertThat(Run.withInput(input, "gtp", "-lhard").output())
        .isEqualTo("=1 Hexbridge\n\n=22 2\n\n?3 unknown command\n\n?4 unknown command\n\n= \n\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "boardsize 3; play b a1; play b a2; genmove black|= a3",
        "boardsize 3; play B a1; play b A2; genmove b; final_score|= B+",
        "boardsize 3 2; play w a1; play w b1; reg_genmove w; all_legal_moves|= c1 a2 b2 c2",
        "boardsize 1; play b a1; genmove w|= resign",
        "boardsize 1; play b a1; genmove w; undo; all_legal_moves|= a1",
        "boardsize 2; play b a1; play w resign; genmove b|= resign",
        "boardsize 2; play b a1; clear_board; undo|? cannot undo",
        "final_score|? cannot score",
        "known_command time_left|= true",
        "known_command fly|= false",
        "boardsize 2; play b b1; play w swap-pieces; play b a1; all_legal_moves|= b1 b2",
        "boardsize 2; play b b1; play w swap-pieces; play w a1; all_legal_moves|= a2 b2",
        "boardsize 2; play b b1; play w swap-pieces; undo; all_legal_moves|= a1 a2 b2",
        "param_game allow_swap 1; play b f6; genmove w|= swap-pieces",
        "param_game allow_swap 1; boardsize 3 2; play b a1; genmove w|= swap-sides",
        "param_game allow_swap 1; boardsize 3 2; play b a1; genmove w; undo; undo|? cannot undo",
        "param_hexbridge max_time 0.25; param_hexbridge max_time|= 0.25",
        "play b a1; play w a1|? illegal move: Move 2, a1, is on an occupied cell.",
        "boardsize 3; play b b1; play b b2; play w a3; hexbridge-path b|= b1 b2 b3",
        "boardsize 3; play w a1; play w b2; hexbridge-bridges w|= b1 a2",
        "boardsize 3; play b a1; play b a2; hexbridge-line black|= a3",
        "boardsize 3; play b a1; play b a2; hexbridge-value black|= black has a proven win",
        "boardsize 3; play b a1; play b a2; param_hexbridge level master; genmove b|= a3",
        "boardsize 4; play b a1; param_dfpn use_guifx 1; dfpn-solve-state white|= white",
        "boardsize 4; play b d1; dfpn-clear-tt; dfpn-solve-state white|= black",
        "boardsize 3; dfpn-solver-find-winning black|= c1 a2 b2 c2 a3",
        "boardsize 13; play b c2; param_dfpn timelimit 0.01; dfpn-solve-state w|= unknown",
        "boardsize 9; play b e2; play w b5; compute-inferior b|= e1 fcb f1 fcb a5 fcw a6 fcw",
        "boardsize 2; play b a1; play w b2; vc-get-mustplay w|= b1 fdw",
        "boardsize 2; play b a1; play b a2; vc-build white|'= '",
        "play b|? syntax error: write play COLOUR MOVE",
        "time_left b soon|? \"soon\" is not a number of seconds."
      })
  void answers(String commands, String lastReply) {
    assertThat(lastReply(commands)).isEqualTo(lastReply);
  }

  @Test
  void hintsGreyOutWhatLosesAndAreOfferedToHexGui() {
    assertThat(lastReply("boardsize 5; play b c3; vc-build white")).contains("d3 x");
    String threatened = "boardsize 7; play b d4; vc-get-mustplay white";
    assertThat(lastReply(threatened)).contains("a1 x", "g7 x").doesNotContain("d5");
    assertThat(lastReply("hexgui-analyze_commands"))
        .contains("inferior/Mustplay/vc-get-mustplay %m", "/vc-build %m", "/compute-inferior %m");
  }

  @Test
  void swapsOnlyWhenAllowedAndNeverHexGuisSwappedStone() {
    assertThat(lastReply("play b f6; genmove w")).matches("= [a-k]\\d+");
    assertThat(lastReply("param_game allow_swap 1; play w f6; genmove b")).matches("= [a-k]\\d+");
  }

  @ParameterizedTest
  @CsvSource({
    "name, genmove w, 3 . . . B",
    "hexgui-analyze_commands, play w a1, 3 . . . B",
    "name, play w a1, 4 . . R ."
  })
  void itsOwnSwapMirrorsUnlessAScriptPlaysOnAsMoHexWould(String greeting, String next, String row) {
    String swap = "; param_game allow_swap 1; boardsize 7; play b c4; genmove w; ";
    List<String> replies = replies(greeting + swap + next + "; showboard");
    assertThat(replies.get(4)).isEqualTo("= swap-pieces");
    assertThat(replies.get(6)).containsPattern(row.replace(".", "[.B]"));
    assertThat(replies.get(6).contains("R")).isEqualTo(row.contains("R"));
  }

  @Test
  void loadsAFileInItsOwnCharacterSet(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "(;GM[11]SZ[2];B[a1])", UTF_16);
    assertThat(lastReply("loadsgf " + file + "; all_legal_moves")).isEqualTo("= b1 a2 b2");
  }

  @Test
  void aRefusedSizeKeepsTheGame() {
    List<String> replies = replies("boardsize 2; play b a2; boardsize 33; showboard");
    assertThat(replies.get(2)).startsWith("? unacceptable size");
    assertThat(replies.get(3)).isEqualTo("= \n   a b\n 1 . .\n  2 R .");
  }

  @Test
  void anInterruptOrTheClockEndsALongSearch() {
    String slow = "boardsize 19; param_hexbridge level expert; param_hexbridge max_time 1000; ";
    assertThat(replies(slow + "genmove b; # interrupt; name"))
        .hasSize(5)
        .element(3)
        .asString()
        .matches("= [a-s]\\d+");
    assertThat(lastReply(slow + "time_left b 0.1 1; genmove b")).matches("= [a-s]\\d+");
    assertThat(lastReply(slow + "time_settings 2 0 0; genmove b")).matches("= [a-s]\\d+");
  }

  @Test
  void anInterruptedSolverClaimsNothing() {
    String open = "boardsize 13; play b c2; ";
    assertThat(lastReply(open + "dfpn-solve-state w; # interrupt")).isEqualTo("= unknown");
    assertThat(lastReply(open + "dfpn-solver-find-winning w; # interrupt"))
        .startsWith("? stopped with");
  }

  @Test
  void loadsAFileUpToAMove(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("a game.sgf"), "(;GM[11]SZ[2];B[a1];W[b1];B[resign])");
    assertThat(lastReply("loadsgf " + file + " 1; all_legal_moves")).isEqualTo("= b1 a2 b2");
    assertThat(lastReply("loadsgf " + file + "; genmove b")).isEqualTo("= a2");
    assertThat(lastReply("loadsgf " + file + "; undo; undo; all_legal_moves"))
        .isEqualTo("= a1 b1 a2 b2");
    assertThat(lastReply("loadsgf " + folder.resolve("missing.sgf"))).startsWith("? Cannot read");
  }

  @Test
  void everyEntryOfHexGuisMenuRuns() {
    List<String> menu = lastReply("hexgui-analyze_commands").substring(2).lines().toList();
    assertThat(menu).hasSizeGreaterThan(2);
    for (String entry : menu) {
      String command = entry.split("/", -1)[2].replace("%m", "white");
      assertThat(lastReply("boardsize 4; param_hexbridge max_nodes 50; play b a1; " + command))
          .as(entry)
          .startsWith("=");
    }
  }

  private static List<String> replies(String commands) {
    return List.of(
        Run.withInput(commands.replace("; ", "\n"), "gtp", "-lhard").output().split("\n\n"));
  }

  private static String lastReply(String commands) {
    List<String> replies = replies(commands);
    assertThat(replies.subList(0, replies.size() - 1)).allMatch(reply -> reply.startsWith("="));
    return replies.getLast();
  }
}
