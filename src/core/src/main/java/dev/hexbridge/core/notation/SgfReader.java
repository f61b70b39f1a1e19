package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.SgfNode.Value;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replays the main line of an SGF file. */
final class SgfReader {
  private static final Size DEFAULT_SIZE = Size.square(11);
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4})(?:[:xX](\\d{1,4}))?");
  private static final Pattern RESULT = Pattern.compile("(?i)([BW])(?:\\+|$)");

  private final String text;
  private final boolean littleGolem;
  private final List<SgfNode> nodes;
  private final Map<Colour, String> players = new EnumMap<>(Colour.class);
  private final Map<Integer, StringJoiner> comments = new HashMap<>();
  private @Nullable Colour statedWinner;
  private Game game;

  private SgfReader(String text, Size unstatedSize) {
    this.text = text;
    this.littleGolem = LittleGolem.recognises(text);
    this.nodes = SgfParser.mainLine(text, !littleGolem);
    this.game = Game.start(unstatedSize);
  }

  static GameRecord read(String text, @Nullable Size size) {
    return new SgfReader(text, size == null ? DEFAULT_SIZE : size).replay();
  }

  private GameRecord replay() {
    if (littleGolem) {
      LittleGolem.refuseOtherGames(text, nodes);
    }
    // Within a node the order written means nothing.
    for (SgfNode node : nodes) {
      visit(node, this::checkGameType);
      visit(node, this::readSize);
      visit(node, this::setUp);
      visit(node, this::play);
      visit(node, this::annotate);
    }
    Map<Integer, String> joined = new HashMap<>();
    comments.forEach((ply, parts) -> joined.put(ply, parts.toString()));
    // After a swap of sides RE names the colour in some programs, and the seat in others.
    Colour result = game.sidesSwapped() ? null : statedWinner;
    return new GameRecord(game, game.plyCount(), players, joined, result);
  }

  private void visit(SgfNode node, Consumer<Value> step) {
    for (Value value : node.values()) {
      try {
        step.accept(value);
      } catch (InvalidInputException fault) {
        throw SgfParser.faultAt(text, value.offset(), String.valueOf(fault.getMessage()));
      }
    }
  }

  private void checkGameType(Value value) {
    if (value.property().equals("GM") && !value.text().equals("11")) {
      String name = value.text().equals("1") ? "Go" : "another game";
      throw new InvalidInputException(
          "This is a record of %s, not Hex: GM is %s, where Hex has 11."
              .formatted(name, quote(value.text())));
    }
  }

  private void readSize(Value value) {
    if (!value.property().equals("SZ")) {
      return;
    }
    Matcher sides = SIZE.matcher(Blanks.removed(value.text()));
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

  private void setUp(Value value) {
    switch (value.property()) {
      case "AB" -> put(value, Colour.RED);
      case "AW" -> put(value, Colour.BLUE);
      case "AE" -> put(value, null);
      default -> {}
    }
  }

  private void put(Value value, @Nullable Colour stone) {
    if (!value.text().isEmpty()) {
      Cell cell = Tokens.cell(Blanks.removed(value.text()));
      game = game.withPosition(game.position().with(cell, stone));
    }
  }

  private void play(Value value) {
    if (!value.isMove()) {
      return;
    }
    Colour player = value.property().equals(littleGolem ? "W" : "B") ? Colour.RED : Colour.BLUE;
    Move move = moveOf(value);
    if (move instanceof Cell || move == Action.PASS) {
      // Where colours do not alternate, the position before a move still shows who made it.
      giveTurn(player);
    } else if (move != Action.RESIGN && game.plyCount() == 1 && player != game.toMove()) {
      throw new InvalidInputException("Move 2 is a swap by the colour that made move 1.");
    }
    game = game.play(move, player);
  }

  private Move moveOf(Value value) {
    String word = Blanks.removed(value.text());
    Cell lettered = littleGolem ? LittleGolem.cell(word) : null;
    if (lettered != null) {
      return lettered;
    }
    if (word.isEmpty()) {
      return Action.PASS;
    }
    if (word.equalsIgnoreCase("forfeit")) {
      return Action.RESIGN;
    }
    Move move = Tokens.move(word, game.plyCount() + 1);
    return move == Action.SWAP_PIECES && !littleGolem ? SgfSwaps.meaning(value, nodes) : move;
  }

  private void annotate(Value value) {
    if (value.text().isEmpty()) {
      return;
    }
    switch (value.property()) {
      case "PL" -> giveTurn(colourOf(value.text()));
      case "PB" -> players.put(Colour.RED, value.text().replace('\n', ' '));
      case "PW" -> players.put(Colour.BLUE, value.text().replace('\n', ' '));
      case "C" ->
          comments
              .computeIfAbsent(game.plyCount(), ply -> new StringJoiner("\n"))
              .add(value.text());
      case "RE" -> {
        Matcher result = RESULT.matcher(value.text());
        statedWinner = result.lookingAt() ? colourOf(result.group(1)) : null;
      }
      default -> {}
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
