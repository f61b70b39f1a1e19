package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertSameGame;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.util.function.Supplier;

/**
 * Jazzer's target, run by the {@code fuzz} profile. Any text is refused with a message, or else
 * read; and what is read survives a round trip through each format that can hold it.
 */
public final class RecordsFuzzer {
  private RecordsFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Size size = input.length % 2 == 0 ? null : Size.square(5);
    GameCollection games = unlessRefused(() -> Records.readAll(Records.decode(input), size));
    if (games == null) {
      return;
    }
    GameRecord record = unlessRefused(() -> games.game(1 + input.length / 2 % games.count()));
    if (record != null) {
      checkRoundTrips(record);
      checkEdit(record, input.length % record.nodes().size());
    }
  }

  /** An edit at any node leaves the main line alone, and is there when the text is read again. */
  private static void checkEdit(GameRecord record, int node) {
    RecordCursor at = record.cursor(node);
    Game passed = unlessRefused(() -> at.game().play(Action.PASS));
    if (passed == null) {
      return;
    }
    RecordCursor edited = at.after(passed).withComment("Edited.");
    String written = unlessRefused(() -> Records.write(edited.record(), RecordFormat.SGF));
    if (written != null) {
      GameRecord copy = Records.read(written, null);
      assertThat(copy.game().plies()).isEqualTo(record.gameAt(record.plies()).plies());
      assertThat(copy.nodes().get(edited.number()).comment()).isEqualTo("Edited.");
      assertThat(copy.cursor(edited.number()).game().position().rows())
          .isEqualTo(passed.position().rows());
    }
  }

  private static void checkRoundTrips(GameRecord record) {
    for (RecordFormat format : RecordFormat.values()) {
      String written = unlessRefused(() -> Records.write(record, format));
      if (written != null) {
        GameRecord copy = Records.read(written, record.setup().size());
        assertSameGame(copy.game(), record.game());
        if (format == RecordFormat.SGF) {
          assertThat(copy.moves()).isEqualTo(record.moves().subList(0, record.ply()));
          assertThat(Records.write(copy, format)).isEqualTo(written);
        }
      }
    }
  }

  private static <T> T unlessRefused(Supplier<T> step) {
    try {
      return step.get();
    } catch (InvalidInputException refusal) {
      assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(400);
      return null;
    }
  }
}
