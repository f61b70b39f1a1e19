package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.function.IntFunction;

/**
 * The games of a text, which are one or more. Each is read only when it is asked for, so a bad one
 * spoils no other. Immutable.
 */
public final class GameCollection {
  /** The most games in one text. */
  public static final int MAX_GAMES = 100_000;

  private final int count;
  private final IntFunction<GameRecord> readAtIndex;

  GameCollection(int count, IntFunction<GameRecord> readAtIndex) {
    this.count = count;
    this.readAtIndex = readAtIndex;
  }

  /** Returns a collection of one game. */
  public static GameCollection of(GameRecord record) {
    return new GameCollection(1, index -> record);
  }

  /** Returns how many games there are, bad ones included. */
  public int count() {
    return count;
  }

  /**
   * Reads a game, anew at each call.
   *
   * @param number its place in the text, from 1
   * @throws InvalidInputException naming the game's fault, and its place in the whole text
   */
  public GameRecord game(int number) {
    if (number < 1 || number > count) {
      throw new InvalidInputException(
          "There is no game %s. Choose one from 1 to %s.".formatted(number, count));
    }
    return readAtIndex.apply(number - 1);
  }

  /**
   * Reads the only game.
   *
   * @param howToChoose a sentence for the error if there are several
   */
  public GameRecord onlyGame(String howToChoose) {
    if (count > 1) {
      throw new InvalidInputException("The text holds " + count + " games. " + howToChoose);
    }
    return game(1);
  }

  static void requireWithinLimit(int games) {
    if (games > MAX_GAMES) {
      throw new InvalidInputException("The text is past the limit of " + MAX_GAMES + " games.");
    }
  }
}
