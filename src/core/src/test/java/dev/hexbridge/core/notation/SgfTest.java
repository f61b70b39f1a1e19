package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertRefused;
import static dev.hexbridge.core.notation.RecordAssertions.read;
import static dev.hexbridge.core.notation.RecordAssertions.summary;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;AP[HexGui:0.10.GIT]GM[11]SZ[5];B[b1];W[swap-pieces];B[c3]) | c3 / a2 / blue
          (;AP[HexGui:0.9.0]GM[11]SZ[5];B[b1];W[swap-pieces];W[c3])    | b1 / c3 / red
          (;GM[11]SZ[5];B[b1];W[SWAP];W[c3])                           | b1 / c3 / red
          (;GM[11]SZ[5];B[b1];W[swap];B[c3])                           | c3 / a2 / blue
          (;GM[11]SZ[4:3]AB[a1][d3]AW[b2];AE[a1]PL[W])                 | d3 / b2 / blue
          (;GM[11]SZ[5];B[c3](;W[b4];B[a4])(;W[d2]))                   | c3 a4 / b4 / blue
          (;GM[11]SZ[5];W[a1];W[b1];B[];BL[9]W[c1])                    | - / a1 b1 c1 / red
          (;GM[11]SZ[5];B[a1];AW[a1]AB[e5];W[b2];B[pass])              | e5 / a1 b2 / blue
          (;AB[m13]SZ[13]GM[11])                                       | m13 / - / red
          (;SZ[28];B[aa1];W[ab28])                                     | aa1 / ab28 / red
          (;GaMe[11]SiZe[3]AddBlack[a1];White[b2])                     | a1 / b2 / red
          (;GM[11]SZ[5]AB[a2]PL[W];W[swap-pieces])                     | - / b1 / red
          (;GM[11]SZ[5]AB[a2];W[swap-pieces];W[c3])                    | a2 / c3 / red
          (;GM[11]SZ[5];B[c3];W[resign];B[b4])                         | c3 b4 / - / blue
          (;GM[11]SZ[5]B[a1]W[b2];AB[c3]B[d4]PL[B])                    | a1 c3 d4 / b2 / red
          (;FF[4]SZ[13];W[am];B[ii])                                   | a13 / i9 / red
          (;FF[4]SZ[5];W[ba];B[swap];W[cc];B[db])                      | c3 / a2 d2 / red
          (;FF[4]SZ[5];W[ba];B[swap])                                  | - / a2 / red
          (;FF[4]PB[x;]]PW[y]SZ[5];W[cc])                              | c3 / - / blue
          (;FF[4]EV[hex19.mc.1]SZ[19];W[SS];B[resign])                 | s19 / - / blue
          """)
  void givesThePosition(String text, String expected) {
    assertThat(summary(read(text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "AP[HexGui:0.10.GIT], swap-pieces, SWAP_PIECES",
    "AP[PlayHex:0.0.0], swap-pieces, SWAP_PIECES",
    "FF[4], swap-pieces, SWAP_PIECES",
    "AP[HexGui:0.9.GIT], swap-pieces, SWAP_SIDES",
    "AP[HexGui:1.0.], swap-pieces, SWAP_SIDES",
    "AP[Hex-benzene:0.1], swap-pieces, SWAP_SIDES",
    "US[twogtp.py], swap-pieces, SWAP_SIDES",
    "AP[HexGui:0.10.GIT], swap, SWAP_SIDES",
    "AP[HexGui:0.10.GIT], swap-sides, SWAP_SIDES"
  })
  void theWritingProgramDecidesALastSwap(String writer, String word, Action meaning) {
    GameRecord record = read("(;GM[11]" + writer + ";B[b1];W[" + word + "])");
    assertThat(record.moves().get(1).move()).isEqualTo(meaning);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeff(\r\n;GM[11]SZ[5]\r\n;B[c3]\r\n;W[b4]\r\n)\r\n",
        " ( ; GM [ 11 ]\u00a0SZ [ 5 : 5 ] ; B [ C3 ] ; W [b\n4] ) ",
        "(;gm[11]sz[5];b[c3];w[b4])",
        "%28%3BGM%5B11%5DSZ%5B5%5D%3BB%5Bc3%5D%3BW%5Bb4%5D%29",
        "(;GM%5B11%5DSZ%5B5%5D%0A;B%5Bc3%5D;W%5Bb4%5D)",
        "My game (a short one):\n```\n(;GM[11]SZ[5]C[100% won];B[c3];W[b4])\n```\nThanks!"
      })
  void theWayOfSavingChangesNothing(String text) {
    assertThat(summary(read(text))).isEqualTo("c3 / b4 / red");
  }

  @Test
  void keepsNamesAndComments() {
    GameRecord record =
        read(
            "(;GM[11]PB[李 \\] Ω]PW[<b>]C[intro];B[a1]C[one\r\ntw\\\r\no (;B[z9\\])];C[more];W[b2])");
    assertThat(record.player(Colour.RED)).isEqualTo("李 ] Ω");
    assertThat(record.player(Colour.BLUE)).isEqualTo("<b>");
    assertThat(record.comment()).isEqualTo("intro");
    assertThat(record.moves())
        .extracting(RecordedMove::comment)
        .containsExactly("one\ntwo (;B[z9])\nmore", null);
  }

  @ParameterizedTest
  @CsvSource({
    "Shift_JIS, '', CA[Shift_JIS], \u8868",
    "ISO-8859-1, '', ca [ latin1 ], \u00c5sa",
    "UTF-16LE, \ufeff, CA[UTF-8], \u00c5sa",
    "UTF-16BE, \ufeff, '', \u00c5sa",
    "UTF-8, \ufeff, CA[ISO-8859-1], \u00c5sa",
    "UTF-8, '', '', \u00c5sa"
  })
  void aFileDeclaresItsCharacterSet(Charset charset, String mark, String declared, String name) {
    String text = "%s(;GM[11]PB[%s]%s;B[a1]C[%2$s];W[b2])".formatted(mark, name, declared);
    GameRecord record = read(Records.decode(text.getBytes(charset)));
    assertThat(record.player(Colour.RED)).isEqualTo(name);
    assertThat(record.plies()).isEqualTo(2);
  }

  @Test
  void anUnknownCharacterSetIsNamed() {
    assertThatThrownBy(() -> Records.decode("(;CA[runes])".getBytes(UTF_8)))
        .hasMessageContaining("unknown character set, \"runes\"");
  }

  @Test
  void littleGolemsNamesHaveNoEscapes() {
    GameRecord record = read("(;FF[4]PB[[AI] bot]]PW[y\\]SZ[5]RE[W];W[cc])");
    assertThat(record.player(Colour.RED)).isEqualTo("[AI] bot]");
    assertThat(record.player(Colour.BLUE)).isEqualTo("y\\");
    assertThat(record.result()).isEqualTo(Colour.BLUE);
  }

  @Test
  void stonesAndResignationOutrankTheStatedResult() {
    assertThat(read("(;GM[11]SZ[1]RE[W+];B[a1])").result()).isEqualTo(Colour.RED);
    assertThat(read("(;GM[11]RE[B+];B[a1];B[forfeit])").result()).isEqualTo(Colour.BLUE);
    assertThat(read("(;GM[11]SZ[1];B[resign];B[a1])").result()).isEqualTo(Colour.BLUE);
    assertThat(read("(;GM[11]RE[B+Time];B[a1])").result()).isEqualTo(Colour.RED);
    assertThat(read("(;GM[11]RE[B+];B[a1];W[swap-sides])").result()).isNull();
  }

  @Test
  void thePositionBeforeAMoveShowsWhoMadeIt() {
    assertThat(read("(;GM[11];W[a1])").setup().toMove()).isEqualTo(Colour.BLUE);
  }

  @Test
  void theSizeIsElevenUnlessGiven() {
    assertThat(read("(;GM[11])").setup().size()).isEqualTo(Size.square(11));
    assertThat(Records.read("(;GM[11])", Size.square(7)).setup().size()).isEqualTo(Size.square(7));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;SZ[99]GM[1];B[pd])              | Line 1, column 12: This is a record of Go
          (;FF[4]SZ[19];B[pd];W[dp])        | looks like a game of Go
          (;FF[4]SZ[19]AB[pd][dp];W[qq])    | looks like a game of Go
          (;EV[havannah.ch.9]SZ[8];W[ba])   | a game of "havannah"
          (;EV[go19.ch.9]SZ[19];B[ba])      | a game of "go"
          (;GM[11];B[a1])(;GM[11];B[a2])    | holds 2 games
          (;GM[11];B[a1]);W[a2])            | more SGF follows
          (;GM[11];B[a1];W[a                | column 17: The record is cut off
          (;GM[11];B[a1];W                  | cut off
          (;GM[11];B[a1](;W[a2])            | cut off
          ;B[a1];W[a2])                     | without its start
          (;GM[11];B a1)                    | column 10: Expected a property
          (;GM[11];B[a1];W[a1])             | column 18: Move 2, a1, is on an occupied cell.
          (;GM[11];B[a1];W[a2];B[swap])     | legal only as move 2
          (;SZ[8];W[ba][swap];W[cc])        | a swap by the colour that made move 1
          (;GM[11]AB[a1][a2];W[swap])       | only with one stone
          (;GM[11];B[a1](;W[a2]);W[a3])     | follows a variation
          (;GM[11];B[a1]())                 | A variation begins with
          (;GM[11];B[what])                 | Move 1: "what" is not a move
          (;GM[11]SZ[3]AB[d1])              | off the 3x3 board
          (;GM[11]SZ[33])                   | from 1 to 32
          (;GM[11]SZ[big])                  | not a size
          (;GM[11];B[a1];SZ[5])             | size changes
          """)
  void namesTheFaultAndItsPlace(String text, String message) {
    assertRefused(text, message);
  }

  @Test
  void countsLinesOfEveryKind() {
    assertRefused("(;GM[11]\r\n;B[a1]\r;W[a2]\n?)", "Line 4, column 1:");
  }

  @Test
  void deepAndLongRecordsNeedNoStack() {
    int depth = 200_000;
    String nested = "(;GM[11];B[a1]" + "(;C[x]".repeat(depth) + ")(;W[b1])".repeat(depth) + ")";
    assertThat(Records.write(read(nested), RecordFormat.SGF).replace("\n", ""))
        .endsWith(nested.substring("(;GM[11]".length()));
    assertRefused("(;GM[11]" + "(;)".repeat(1_000_000) + ")", "limit of 1000000 nodes");
    assertRefused("(;GM[11];TR" + "[a1]".repeat(16_385) + ")", "limit of 16384 values");
    assertRefused("(;GM[11]" + ";B[]".repeat(depth) + ")", "past the limit");
  }
}
