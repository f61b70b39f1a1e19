package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One of the games that a command was given, not yet read.
 *
 * @param source its file, or null for the command's own words
 * @param number its place there, from 1
 * @param games how many are there
 */
record GivenGame(@Nullable String source, int number, int games, Supplier<GameRecord> reader) {
  /**
   * Lists a source's games. One that cannot be read at all counts as one bad game.
   *
   * @param chosen the number of the only one wanted, or null for all
   */
  static List<GivenGame> in(
      @Nullable String source, Supplier<GameCollection> text, @Nullable Integer chosen) {
    try {
      GameCollection all = text.get();
      return (chosen == null ? IntStream.rangeClosed(1, all.count()) : IntStream.of(chosen))
          .mapToObj(number -> new GivenGame(source, number, all.count(), () -> all.game(number)))
          .toList();
    } catch (InvalidInputException fault) {
      return List.of(
          new GivenGame(
              source,
              1,
              1,
              () -> {
                throw fault;
              }));
    }
  }

  /** Names it for people, or returns the empty string where it is the only game there could be. */
  String label() {
    String file = source == null ? "" : Text.printable(source);
    return games == 1 ? file : file + (file.isEmpty() ? "Game " : ", game ") + number;
  }

  /** Returns a fault's message, with the game named in it. */
  String describe(InvalidInputException fault) {
    String message = String.valueOf(fault.getMessage());
    boolean named = label().isEmpty() || fault instanceof RecordFiles.UnreadableFile;
    return named ? message : label() + ": " + message;
  }

  GameRecord read() {
    try {
      return reader.get();
    } catch (InvalidInputException fault) {
      throw new InvalidInputException(describe(fault));
    }
  }
}
