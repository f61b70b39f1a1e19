package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.Records;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads game records from files and streams, and names the source in every error. */
public final class RecordFiles {
  private RecordFiles() {}

  /** Reads a file in any format; the size is needed only where the text has none. */
  public static GameRecord read(String file, @Nullable Size size) {
    try (InputStream in = new FileInputStream(file)) {
      String text = text(in, file);
      // With a size it would pass for a list of no moves, and hide a failed export.
      if (text.isBlank()) {
        throw new InvalidInputException(file + " is empty.");
      }
      return parse(text, file, size);
    } catch (IOException fault) {
      throw new InvalidInputException("Cannot read " + fault.getMessage() + ".");
    }
  }

  static GameRecord read(InputStream in, String source, @Nullable Size size) throws IOException {
    return parse(text(in, source), source, size);
  }

  private static String text(InputStream in, String source) throws IOException {
    byte[] bytes = in.readNBytes(Records.MAX_LENGTH + 1);
    if (bytes.length > Records.MAX_LENGTH) {
      throw new InvalidInputException(
          "%s is longer than the limit of %s MiB.".formatted(source, Records.MAX_LENGTH >> 20));
    }
    return new String(bytes, UTF_8);
  }

  private static GameRecord parse(String text, String source, @Nullable Size size) {
    try {
      return Records.read(text, size);
    } catch (InvalidInputException fault) {
      throw new InvalidInputException(source + ": " + fault.getMessage());
    }
  }
}
