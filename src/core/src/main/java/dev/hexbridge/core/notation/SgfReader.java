package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an SGF file, and replays its main line. The other branches are kept unchecked. */
final class SgfReader {
  private static final Size DEFAULT_SIZE = Size.square(11);
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4})(?:[:xX](\\d{1,4}))?");

  private Game game;

  private SgfReader(Size unstatedSize) {
    this.game = Game.start(unstatedSize);
  }

  static GameRecord read(String text, @Nullable Size size) {
    boolean littleGolem = LittleGolem.recognises(text);
    SgfNode written = SgfParser.tree(text, !littleGolem);
    if (littleGolem) {
      LittleGolem.refuseOtherGames(written);
    }
    SgfNode root = SgfDialect.translated(written, littleGolem);
    Game end = new SgfReader(size == null ? DEFAULT_SIZE : size).replay(root.mainLine());
    return new GameRecord(root, end, end.plyCount());
  }

  /**
   * Replays a line from the root. As on the main line, the move after it shows whose turn it is.
   */
  static Game replay(List<SgfNode> line, @Nullable SgfNode next, Size size) {
    SgfReader reader = new SgfReader(size);
    reader.replay(line);
    SgfValue move = next == null ? null : next.move();
    if (move != null && !move.text().matches("(?:swap|resign|forfeit).*")) {
      reader.giveTurn(move.player());
    }
    return reader.game;
  }

  private Game replay(Iterable<SgfNode> line) {
    // Within a node the order written means nothing.
    List<Consumer<SgfValue>> steps =
        List.of(this::checkGameType, this::readSize, this::setUp, this::play, this::readTurn);
    for (SgfNode node : line) {
      List<SgfValue> values = new ArrayList<>(node.values());
      steps.forEach(step -> visit(values, step));
    }
    return game;
  }

  private void visit(List<SgfValue> values, Consumer<SgfValue> step) {
    for (SgfValue value : values) {
      try {
        step.accept(value);
      } catch (InvalidInputException fault) {
        throw new SgfFault(value.offset(), String.valueOf(fault.getMessage()));
      }
    }
  }

  private void checkGameType(SgfValue value) {
    if (value.is("GM") && !value.word().equals("11")) {
      String name = value.word().equals("1") ? "Go" : "another game";
      throw new InvalidInputException(
          "This is a record of %s, not Hex: GM is %s, where Hex has 11."
              .formatted(name, quote(value.text())));
    }
  }

  private void readSize(SgfValue value) {
    if (!value.is("SZ")) {
      return;
    }
    Matcher sides = SIZE.matcher(value.word());
    if (!sides.matches()) {
      throw new InvalidInputException(
          quote(value.text()) + " is not a size. Write SZ[11], or SZ[columns:rows].");
    }
    Size size = Tokens.size(sides.group(1), sides.group(2));
    if (size.equals(game.size())) {
      return;
    }
    if (game.plyCount() > 0 || game.position().stoneCount() > 0) {
      throw new InvalidInputException("The board's size changes in the middle of the game.");
    }
    game = Game.start(size);
  }

  private void setUp(SgfValue value) {
    switch (value.property()) {
      case "AB" -> put(value, Colour.RED);
      case "AW" -> put(value, Colour.BLUE);
      case "AE" -> put(value, null);
      default -> {}
    }
  }

  private void put(SgfValue value, @Nullable Colour stone) {
    if (!value.word().isEmpty()) {
      Cell cell = Tokens.cell(value.word());
      game = game.withPosition(game.position().with(cell, stone));
    }
  }

  private void play(SgfValue value) {
    if (!value.isMove()) {
      return;
    }
    Colour player = value.player();
    Move move = Tokens.move(value.text(), game.plyCount() + 1);
    if (move.isSwap() && game.plyCount() == 0 && game.position().stoneCount() > 0) {
      game = Game.awaitingSwap(game.position().withToMove(player));
    } else if (move.isSwap() && game.plyCount() == 1 && player != game.toMove()) {
      throw new InvalidInputException("Move 2 is a swap by the colour that made move 1.");
    } else if (!move.isSwap() && !move.concedes()) {
      // Where colours do not alternate, the position before a move still shows who made it.
      giveTurn(player);
    }
    game = game.play(move, player);
  }

  private void readTurn(SgfValue value) {
    if (value.is("PL") && !value.word().isEmpty()) {
      giveTurn(colourOf(value.word()));
    }
  }

  private void giveTurn(Colour player) {
    game = game.withPosition(game.position().withToMove(player));
  }

  private static Colour colourOf(String word) {
    return switch (word.toUpperCase(Locale.ROOT)) {
      case "B", "1" -> Colour.RED;
      case "W", "2" -> Colour.BLUE;
      default -> Tokens.colour(word);
    };
  }
}
