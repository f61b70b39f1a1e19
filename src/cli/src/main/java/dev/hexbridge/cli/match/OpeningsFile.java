package dev.hexbridge.cli.match;

import dev.hexbridge.cli.RecordFiles;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Records;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a user's openings: one on each line, as a list of moves, a link or SGF. */
final class OpeningsFile {
  /** A blank line or a comment. The end of a HexWorld link, such as #11,a2, is neither. */
  private static final Pattern NO_OPENING = Pattern.compile("[\\s\\h,;\\uFEFF]*+(#(?!\\d).*)?");

  private OpeningsFile() {}

  /**
   * Returns the openings in the file's order, all on one board.
   *
   * @param size null for the first opening's own board, or else the usual one
   */
  static List<Game> read(File file, @Nullable Size size, boolean swapRule) {
    List<String> lines = RecordFiles.text(file.getPath()).lines().toList();
    List<Game> openings = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (NO_OPENING.matcher(line).matches()) {
        continue;
      }
      try {
        Game game = game(line, openings.isEmpty() ? size : openings.getFirst().size());
        if (size != null || !openings.isEmpty()) {
          requireSize(game, size != null ? size : openings.getFirst().size());
        }
        openings.add(replayed(game, swapRule));
      } catch (InvalidInputException fault) {
        throw new InvalidInputException(
            "%s, line %s: %s".formatted(file, index + 1, fault.getMessage()));
      }
    }
    if (openings.isEmpty()) {
      throw new InvalidInputException(file + " has no openings. Write one on each line.");
    }
    return openings;
  }

  private static Game game(String line, @Nullable Size size) {
    try {
      return Records.read(line, null).game();
    } catch (InvalidInputException perhapsNeedsSize) {
      return Records.read(line, size == null ? Openings.USUAL_SIZE : size).game();
    }
  }

  private static void requireSize(Game game, Size size) {
    if (!game.size().equals(size)) {
      throw new InvalidInputException(
          "This opening is for %s, but the match is on %s.".formatted(game.size(), size));
    }
  }

  /** Other programs are told of moves alone, and the match decides on the pie rule. */
  private static Game replayed(Game game, boolean swapRule) {
    Game opening = Game.start(game.size()).withSwapRule(swapRule);
    for (Ply ply : game.plies()) {
      if (!(ply.move() instanceof Cell)) {
        throw new InvalidInputException("An opening has only stones, and no " + ply.move() + ".");
      }
      opening = opening.play(ply.move());
    }
    Position position = opening.position();
    if (!position.equals(game.position())) {
      throw new InvalidInputException("An opening is played in turns from the empty board.");
    }
    if (opening.isOver()) {
      throw new InvalidInputException("This game is over already.");
    }
    return opening;
  }
}
