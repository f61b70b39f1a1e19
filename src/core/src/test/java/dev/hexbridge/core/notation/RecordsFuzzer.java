package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertSameGame;
import static org.assertj.core.api.Assertions.assertThat;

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
    GameRecord record = unlessRefused(() -> Records.read(Records.decode(input), size));
    if (record == null) {
      return;
    }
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
