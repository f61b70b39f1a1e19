package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertRefused;
import static dev.hexbridge.core.notation.RecordAssertions.read;
import static dev.hexbridge.core.notation.RecordAssertions.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinksAndListsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "#5,b1:sc3d2 | c3 / a2 d2 / red",
        "#5,b1:Sc3 | b1 / c3 / red",
        "#5c1,a1:pb2,c3d4 | a1 b2 / - / blue",
        "#5r9mnc1 | - / - / red",
        "#28,aa1ab28 | aa1 / ab28 / red",
        "#2,a1b1a2b2 | a1 a2 / b1 b2 / red",
        "#5,a2a2c3d2 | c3 / a2 d2 / red",
        "http://www.trmph.com/hex/board#13,a1a12 | a1 / a12 / red"
      })
  void aLinkGivesItsPosition(String link, String expected) {
    assertThat(summary(read(link))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeffhttps://hexworld.org/board/#5c1,b1:sc3\r\n",
        "https://hexworld.org/board/%235c1%2Cb1%3asc3",
        "Look: <hexworld.org/board/#5C1, B1:s\nC3>.",
        "https://hexworld.org/board/#5,b1:sc3\nd4?",
        "https://hexworld.org/board/#5,b1:sc3 2",
        "Game #3, 90% sure: https://hexworld.org/board/#5,b1:sc3, is it lost?",
        "https://example.org/topic#12 has hexworld.org/board/#5,b1:s\u200bc3\u3002",
        "[url]https://hexworld.org/board/#5,b1:sc3[/url]",
        "[url=https://hexworld.org/board/#5,b1:sc3]#5,b1:sc3[/url]",
        "I <3 https://hexworld.org/board/#5,b1:sc3 d4 -> lost",
        "5c1,b1:sc3\n",
        "[my game](https://hexworld.org/board/#5,b1:sc3)",
        "[InternetShortcut]\r\nURL=https://hexworld.org/board/#5,b1:sc3\r\n"
      })
  void theWayOfPastingChangesNothing(String text) {
    assertThat(summary(read(text))).isEqualTo("c3 / a2 / blue");
  }

  @Test
  void aSwapTurnsARectangle() {
    String link = "https://hexworld.org/board/#5x3c1,e1:sc4";
    GameRecord record = read(link);
    assertThat(record.gameAt(1).size()).isEqualTo(new Size(5, 3));
    assertThat(record.game().size()).isEqualTo(new Size(3, 5));
    assertThat(summary(record)).isEqualTo("c4 / a5 / blue");
    assertThat(Records.write(record, RecordFormat.HEXWORLD)).isEqualTo(link);
  }

  @Test
  void movesAheadStayInTheMainLine() {
    GameRecord record = read("#5,a1,b2c3");
    assertThat(record.ply()).isEqualTo(1);
    assertThat(record.plies()).isEqualTo(3);
    assertThat(record.gameAt(3).position().stoneCount()).isEqualTo(3);
    assertThatThrownBy(() -> record.gameAt(4)).hasMessageContaining("from 0 to 3");
  }

  @Test
  void theLastLetterOfAnEndingIsTheLoser() {
    assertThat(read("#5,a1:rb").game().winner()).isEqualTo(Colour.BLUE);
    assertThat(read("#5,a1:fw").game().winner()).isEqualTo(Colour.RED);
  }

  @Test
  void aListsSwapMirrors() {
    assertThat(summary(Records.read("1. B1 2. swap 3. c3", Size.square(5))))
        .isEqualTo("c3 / a2 / blue");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'Cup final\n=========\nAnn v Bo, game #2\n\nc3 d2' | c3 d2 |",
        "1. c3! d2?! 0-1 | c3 d2 | BLUE",
        "c3 d2 B+R | c3 d2 | RED",
        "c3 d2 (red wins) | c3 d2 | RED",
        "c3 resigns | c3 resign | RED",
        "c3 d2 b4 Black resigns. | | BLUE",
        "b c3,w d2,b resign,W | c3 d2 resign | BLUE",
        "R: c3 B: d2 | c3 d2 |",
        "'pass\nc3' | pass c3 |",
        "'```txt\nMove,Cell\n1,c3\n```' | c3 |",
        "c3+d2 | c3 d2 |"
      })
  void aListMayHaveATitleMarksColoursAndAResult(String text, String moves, Colour result) {
    GameRecord record = Records.read(text, Size.square(5));
    assertThat(record.result()).isEqualTo(result);
    if (moves != null) {
      assertThat(Records.write(record, RecordFormat.MOVES)).isEqualTo(moves);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'cc\nd2' | Move 1: \"cc\"",
        "'pas\nd2' | Move 1: \"pas\"",
        "'c3 oops now\nd2' | Move 2: \"oops\"",
        "'c3\nLunch break\nd2' | Move 2: \"Lunch\"",
        "'Cup result:\n1-0' | Move 1: \"1-0\"",
        "Cup final | Move 1: \"Cup\"",
        "c3 0-1 d2 | Move 2: \"0-1\"",
        "a1 a2 b c3 | Move 3: \"b\"",
        "b c3 d2 | Move 1: \"b\"",
        "a1 a2 b | Move 3: \"b\"",
        "b c3, b d2 | Move 2, d2, is marked as red's, but blue is to move"
      })
  void aMistypedMoveIsNeverSkipped(String text, String message) {
    assertRefused(text, message);
  }

  @Test
  void aGivenSizeMustAgreeWithTheText() {
    assertThatThrownBy(() -> Records.read("#5,a1", Size.square(7)))
        .hasMessageContaining("5x5, but the size given is 7x7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https://playhex.org/games/0f6c | never fetched",
        "http://www.trmph.com/havannah/board#5,a1 | a game of \"havannah\"",
        "https://hexworld.org/board/#5,a2a2 | Move 2, a2, is on an occupied cell",
        "#5,a1b | Move 2 of the link cannot be read",
        "#5,a1,b1,c1 | Move 3 of the link",
        "#5,a1%3 | cut off",
        "#5,a1b2 c3d4e5 | seems to go on",
        "hexworld.org/board/#5c1, a1b2 | seems to go on",
        "#5,a1b2\u2026 | cut off",
        "#5a1b2 | size and a comma",
        "#5,a1 #5,b2 | holds 2 games",
        "#5,a1:rwb2 | after a resignation",
        "a1 forfeit b2 | Move 3, \"b2\", comes after a resignation or a forfeit",
        "a1 b2 | Give the size",
        "a1 hello | Move 2: \"hello\" is not a move",
        "' ' | empty"
      })
  void namesTheFault(String text, String message) {
    assertRefused(text, message);
  }

  @Test
  void refusesTextPastTheLimit() {
    assertRefused(" ".repeat(Records.MAX_LENGTH + 1), "longer than the limit");
  }
}
