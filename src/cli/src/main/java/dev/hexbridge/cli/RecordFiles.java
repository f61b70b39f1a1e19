package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.Records;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads game records from files and streams, and names the source in every error. */
public final class RecordFiles {
  private RecordFiles() {}

  /** Reads a file in any format; the size is needed only where the text has none. */
  public static GameRecord read(String file, @Nullable Size size) {
    try (InputStream in = new FileInputStream(file)) {
      return read(in, file, size, false);
    } catch (IOException fault) {
      throw new InvalidInputException("Cannot read " + fault.getMessage() + ".");
    }
  }

  /** Reads standard input, where no text at all is a list of no moves. */
  static GameRecord readInput(InputStream in, @Nullable Size size) throws IOException {
    return read(in, "Standard input", size, true);
  }

  private static GameRecord read(
      InputStream in, String source, @Nullable Size size, boolean mayBeEmpty) throws IOException {
    byte[] bytes = in.readNBytes(Records.MAX_LENGTH + 1);
    if (bytes.length > Records.MAX_LENGTH) {
      throw new InvalidInputException(
          "%s is longer than the limit of %s MiB.".formatted(source, Records.MAX_LENGTH >> 20));
    }
    String text = naming(source, () -> Records.decode(bytes));
    // With a size it would pass for a list of no moves, and hide a failed export.
    if (text.isBlank() && !mayBeEmpty) {
      throw new InvalidInputException(source + " is empty.");
    }
    return naming(source, () -> Records.read(text, size));
  }

  private static <T> T naming(String source, Supplier<T> step) {
    try {
      return step.get();
    } catch (InvalidInputException fault) {
      throw new InvalidInputException(source + ": " + fault.getMessage());
    }
  }
}
