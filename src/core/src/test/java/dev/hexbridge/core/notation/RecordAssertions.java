package dev.hexbridge.core.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import java.util.stream.Collectors;

final class RecordAssertions {
  private RecordAssertions() {}

  static GameRecord read(String text) {
    return Records.read(text, null);
  }

  /** Gives red's stones, blue's stones and the colour to move: {@code c3 / a2 d2 / red}. */
  static String summary(GameRecord record) {
    Position position = record.game().position();
    return String.join(
        " / ",
        stones(position, Colour.RED),
        stones(position, Colour.BLUE),
        position.toMove().toString());
  }

  static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  static void assertSameGame(Game actual, Game expected) {
    assertThat(actual.plies()).isEqualTo(expected.plies());
    assertThat(actual.history().stream().map(Game::position).toList())
        .isEqualTo(expected.history().stream().map(Game::position).toList());
  }

  private static String stones(Position position, Colour colour) {
    String names =
        position.stones(colour).stream().map(String::valueOf).collect(Collectors.joining(" "));
    return names.isEmpty() ? "-" : names;
  }
}
