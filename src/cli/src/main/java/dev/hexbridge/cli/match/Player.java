package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import java.io.IOException;

/** One side of a match. It plays one game at a time. */
interface Player extends AutoCloseable {
  /** The player died, hung or found no move, and will start afresh if asked again. */
  final class Crash extends IOException {
    Crash(String message) {
      super(message);
    }
  }

  /** Does what must precede a move but is no part of its thinking time. */
  default void prepare(Game game) throws IOException {}

  /** Chooses a move in the game last prepared. Any fault but a {@link Crash} ends the match. */
  Move move(Game game, long seed) throws IOException;

  @Override
  default void close() throws IOException {}
}
