package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.Records;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads game records from files, folders and streams. */
public final class RecordFiles {
  static final String STANDARD_INPUT = "Standard input";

  private static final Pattern RECORD_NAME = Pattern.compile("(?i).*\\.(?:h?sgf|txt|url)");

  /** A fault whose message names its file. */
  static final class UnreadableFile extends InvalidInputException {
    UnreadableFile(String message) {
      super(message);
    }
  }

  private RecordFiles() {}

  /** Reads a file of one game, and names it in any error. The size is for a text with none. */
  public static GameRecord read(String file, @Nullable Size size) {
    String howToChoose = "Take one out with: hexbridge convert --game-number N";
    return new GivenGame(file, 1, 1, () -> collection(file, size).onlyGame(howToChoose)).read();
  }

  /** Returns a file itself, or the records in a folder and those under it, in order of name. */
  static List<String> under(String path) {
    List<String> files = new ArrayList<>();
    addAll(new File(path), files);
    if (files.isEmpty()) {
      throw new UnreadableFile(
          "The folder " + path + " holds no file that ends in .sgf, .hsgf, .txt or .url.");
    }
    return files;
  }

  static GameCollection collection(String file, @Nullable Size size) {
    String text = text(file);
    // With a size it would pass for a list of no moves, and hide a failed export.
    if (text.isBlank()) {
      throw new UnreadableFile(file + " is empty.");
    }
    return Records.readAll(text, size);
  }

  /** Returns a file's text, in the character set that it declares. */
  public static String text(String file) {
    try (InputStream in = new FileInputStream(file)) {
      return text(in, file);
    } catch (IOException fault) {
      throw new UnreadableFile("Cannot read " + fault.getMessage() + ".");
    }
  }

  static String text(InputStream in, String source) throws IOException {
    byte[] bytes = in.readNBytes(Records.MAX_LENGTH + 1);
    if (bytes.length > Records.MAX_LENGTH) {
      throw new UnreadableFile(
          "%s is longer than the limit of %s MiB.".formatted(source, Records.MAX_LENGTH >> 20));
    }
    return Records.decode(bytes);
  }

  /** A folder that cannot be listed counts as a file, so that reading it names the fault. */
  private static void addAll(File path, List<String> files) {
    File[] entries = path.listFiles(entry -> !entry.getName().startsWith("."));
    if (entries == null) {
      files.add(path.getPath());
      return;
    }
    Arrays.sort(entries);
    for (File entry : entries) {
      // A link to a folder could lead in a circle.
      if (entry.isDirectory()
          ? !Files.isSymbolicLink(entry.toPath())
          : RECORD_NAME.matcher(entry.getName()).matches()) {
        addAll(entry, files);
      }
    }
  }
}
