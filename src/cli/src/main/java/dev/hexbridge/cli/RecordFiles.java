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
      return read(in, file, size);
    } catch (IOException fault) {
      throw new InvalidInputException("Cannot read " + fault.getMessage() + ".");
    }
  }

  static GameRecord read(InputStream in, String source, @Nullable Size size) throws IOException {
    byte[] bytes = in.readNBytes(Records.MAX_LENGTH + 1);
    if (bytes.length > Records.MAX_LENGTH) {
      throw new InvalidInputException(
          "%s is longer than the limit of %s MiB.".formatted(source, Records.MAX_LENGTH >> 20));
    }
    try {
      return Records.read(new String(bytes, UTF_8), size);
    } catch (InvalidInputException fault) {
      throw new InvalidInputException(source + ": " + fault.getMessage());
    }
  }
}
