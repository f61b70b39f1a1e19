package dev.hexbridge.cli;

import dev.hexbridge.answers.SearchTimes;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a command does with each of its games. Several threads may call it at once. */
interface GameTask {
  /** Works on a game, and may say how it is going. */
  Result run(ChosenGame game, Consumer<String> progress);

  /**
   * The two ways to print what it found.
   *
   * @param text for people, or in a record's format
   * @param answer as the HTTP API has it
   */
  record Result(Supplier<String> text, Function<SearchTimes, Object> answer) {}
}
