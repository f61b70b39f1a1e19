package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertRefused;
import static dev.hexbridge.core.notation.RecordAssertions.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Colour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionTest {
  private static final String GOLEM =
      "(;FF[4]EV[hex.ch.1]PB[x;]]PW[y\\]SZ[5]RE[B]GC[ game #7];W[cc];B[resign])";
  private static final String NO_MOVES = "(;FF[4]EV[hex.ch.1]PB[a]PW[b]SZ[13])";
  private static final String HEXGUI =
      "(;AP[HexGui]FF[4]GM[11]SZ[3]DT[2026-01-02];B[a1]\n(;W[b2])\n(;W[c1]))";

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n\r\n", "\r", "\n\ufeff", "\nRound (2)\n"})
  void readsEachGameInItsOwnDialect(String between) {
    GameCollection games =
        Records.readAll(String.join(between, "A [title]", GOLEM, NO_MOVES, HEXGUI, ""), null);
    assertThat(games.count()).isEqualTo(3);
    GameRecord first = games.game(1);
    assertThat(first.player(Colour.RED) + first.player(Colour.BLUE)).isEqualTo("x;]y\\");
    assertThat(first.event() + " " + first.title()).isEqualTo("hex.ch.1 game #7");
    assertThat(games.game(2).plies()).isZero();
    assertThat(summary(games.game(3))).isEqualTo("a1 / b2 / red");
    assertThat(games.game(3).date()).isEqualTo("2026-01-02");
    assertThatThrownBy(() -> games.game(4)).hasMessageContaining("from 1 to 3");
  }

  @Test
  void gamesNeedNoLinesOfTheirOwn() {
    GameCollection games =
        Records.readAll("(;B[a1]C[)(;\\]](;W[a2])(;W[a3])) (;B[b1])(;B[zz9])", null);
    assertThat(games.count()).isEqualTo(3);
    assertThat(summary(games.game(2))).isEqualTo("b1 / - / blue");
    assertThatThrownBy(() -> games.game(3)).hasMessageStartingWith("Line 1, column 46: ");
    assertThat(Records.readAll(GOLEM + GOLEM, null).count()).isEqualTo(2);
  }

  @Test
  void aGameThatIsCutOffAnywhereSpoilsNoOther() {
    for (int length = "(;FF[4]".length(); length < GOLEM.length(); length++) {
      String text = String.join("\n", "Title", GOLEM, GOLEM.substring(0, length), HEXGUI);
      GameCollection games = Records.readAll(text, null);
      assertThat(games.count()).isEqualTo(3);
      assertThat(games.game(1).plies() + games.game(3).plies()).isEqualTo(4);
      assertThatThrownBy(() -> games.game(2)).hasMessageMatching("Line [34], .*");
    }
  }

  @Test
  void aGameQuotedInACommentIsNoGame() {
    GameRecord record = Records.read(HEXGUI, null).cursor(1).withComment("See\n" + GOLEM).record();
    String sgf = Records.write(record, RecordFormat.SGF);
    assertThat(Records.read(sgf, null).moves().getFirst().comment()).isEqualTo("See\n" + GOLEM);
  }

  @Test
  void linksAreACollectionToo() {
    String links = "https://hexworld.org/board/#5,a1\nand hexworld.org/board/#5,a1a1\n#7,d4";
    GameCollection games = Records.readAll(links, null);
    assertThat(summary(games.game(3))).isEqualTo("d4 / - / blue");
    assertThatThrownBy(() -> games.game(2)).hasMessageContaining("occupied");
    assertRefused(links, "holds 3 games");
  }

  @Test
  void thereIsALimit() {
    assertThat(Records.readAll("(;FF[4]\n".repeat(GameCollection.MAX_GAMES), null).count())
        .isEqualTo(GameCollection.MAX_GAMES);
    assertRefused("(;C[])".repeat(GameCollection.MAX_GAMES + 1), "limit of 100000 games");
  }
}
