package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.RecordFormat;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * A folder with one file for each game's result. A name ends in a digest of the game and of the
 * options, so a result is never taken for another's, and no file is ever replaced.
 */
final class SavedResults {
  private static final int LONGEST_STEM = 40;

  private final Path folder;
  private final String terms;
  private final String extension;

  /** Takes the command and the options that shape its results as the terms. */
  SavedResults(File folder, String terms, String extension) {
    if (!folder.isDirectory() && !folder.mkdirs()) {
      throw new InvalidInputException("Cannot make the folder " + folder + ".");
    }
    this.folder = folder.toPath();
    this.terms = terms;
    this.extension = extension;
  }

  /** Returns a game's saved result, or else works it out and saves it. */
  String resultOf(GivenGame given, ChosenGame game, Supplier<String> work) {
    Path file = folder.resolve(name(given, game));
    try {
      if (Files.exists(file)) {
        return Files.readString(file).stripTrailing();
      }
      String result = work.get();
      // An interrupted run leaves whole results only.
      Path draft = folder.resolve("." + UUID.randomUUID() + ".part");
      Files.move(Files.writeString(draft, result + "\n"), file, ATOMIC_MOVE);
      return result;
    } catch (IOException fault) {
      throw new UncheckedIOException("Cannot keep a result in " + file + ": " + fault, fault);
    }
  }

  private String name(GivenGame given, ChosenGame game) {
    String record = Text.record(game.whole(), RecordFormat.SGF, RecordFormat.HEXWORLD);
    String all = String.join("\n", terms, given.label(), String.valueOf(given.games()), record);
    String file = given.source() == null ? "game" : new File(given.source()).getName();
    String stem = file.replaceFirst("\\.\\w+$", "").replaceAll("[^\\w-]+", "_");
    return String.format(
        Locale.ROOT,
        "%s-%04d-%016x.%s",
        stem.substring(0, Math.min(stem.length(), LONGEST_STEM)),
        given.number(),
        UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).getLeastSignificantBits(),
        extension);
  }
}
