package dev.hexbridge.service.request;

import dev.hexbridge.answers.RecordSummary;
import dev.hexbridge.answers.Subject;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.MoveLists;
import dev.hexbridge.core.notation.RecordCursor;
import dev.hexbridge.core.notation.Records;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the position that every request holds, in whichever of its three forms. */
public final class SubjectReader {
  private static final List<String> FIELDS =
      List.of(
          "size",
          "width",
          "height",
          "moves",
          "board",
          "toMove",
          "canSwap",
          "game",
          "gameNumber",
          "ply",
          "node",
          "then",
          "swapRule");

  private static final String UNREADABLE = "Unreadable record";

  private SubjectReader() {}

  /** Returns the fields of a position, followed by an endpoint's own. */
  public static List<String> fieldsAnd(String... others) {
    return Stream.concat(FIELDS.stream(), Stream.of(others)).toList();
  }

  /** Returns the record of the {@code game} form, or null for another form. */
  public static @Nullable SentRecord record(Fields fields) {
    refuseBoth(fields, "moves", "board");
    refuseBoth(fields, "moves", "game");
    refuseBoth(fields, "board", "game");
    requireForm(fields, "toMove", "board");
    requireForm(fields, "canSwap", "board");
    requireForm(fields, "ply", "game");
    requireForm(fields, "node", "game");
    requireForm(fields, "gameNumber", "game");
    if (fields.has("ply") && fields.has("node")) {
      throw new BadRequest("Conflicting fields", "node", "Give ply or node, not both.");
    }
    GameCollection games = collection(fields);
    if (games == null) {
      return null;
    }
    Long number = fields.integer("gameNumber", 1, games.count());
    String howToChoose =
        "Choose one with gameNumber, from 1 to %s; /games lists them.".formatted(games.count());
    boolean undecided = number == null && games.count() > 1;
    GameRecord record =
        BadRequest.blaming(
            undecided ? "gameNumber" : "game",
            undecided ? "Several games" : UNREADABLE,
            () -> number == null ? games.onlyGame(howToChoose) : games.game(number.intValue()));
    return new SentRecord(record, games.count());
  }

  /** Returns the games of the {@code game} field, or null if it is left out. */
  public static @Nullable GameCollection collection(Fields fields) {
    Size size = size(fields);
    return fields.text("game", UNREADABLE, text -> Records.readAll(text, size));
  }

  /** Returns the node of a record's tree that {@code node} or {@code ply} picks. */
  public static int node(Fields fields, GameRecord record) {
    return (int)
        (fields.has("node")
            ? fields.integer("node", 0, Integer.MAX_VALUE, 0)
            : fields.integer("ply", 0, record.plies(), record.ply()));
  }

  /** Returns the game that a request describes, given its {@link #record}. */
  public static Subject read(Fields fields, @Nullable SentRecord sent) {
    GameRecord record = sent == null ? null : sent.record();
    Size size = size(fields);
    Boolean swapRule =
        (record == null || fields.has("swapRule")) ? fields.flag("swapRule") : record.swapRule();
    boolean inForce = Boolean.TRUE.equals(swapRule);
    Game game;
    if (record != null) {
      game = gameAt(record, node(fields, record));
    } else if (fields.has("board")) {
      game = BoardForm.read(fields, size, inForce);
    } else if (size != null) {
      game = play(Game.start(size), fields, "moves");
    } else {
      throw new BadRequest(
          "Missing field",
          "size",
          "Give a position: size (or width and height) with moves, or a board, or a game.");
    }
    game = play(game.withSwapRule(inForce), fields, "then");
    return new Subject(
        game,
        sent == null ? null : RecordSummary.of(sent.record(), sent.games()),
        (swapRule == null && game.hasSwap()) ? Boolean.TRUE : swapRule);
  }

  private static Game gameAt(GameRecord record, int node) {
    if (node <= record.plies()) {
      return record.gameAt(node);
    }
    RecordCursor cursor = BadRequest.blaming("node", "Out of range", () -> record.cursor(node));
    return BadRequest.blaming("node", "Illegal variation", cursor::game);
  }

  private static @Nullable Size size(Fields fields) {
    int side = (int) fields.integer("size", 1, Size.MAX, 0);
    int width = (int) fields.integer("width", 1, Size.MAX, side);
    int height = (int) fields.integer("height", 1, Size.MAX, side);
    if (side != 0 && (width != side || height != side)) {
      throw new BadRequest(
          "Conflicting fields", "size", "Give either size, or width and height, but not both.");
    }
    if ((width == 0) != (height == 0)) {
      String missing = width == 0 ? "width" : "height";
      throw new BadRequest(
          "Missing field", missing, "Add " + missing + ", or give size for a square board.");
    }
    return width == 0 ? null : new Size(width, height);
  }

  private static Game play(Game start, Fields fields, String field) {
    List<String> tokens = fields.tokens(field);
    Game game = start;
    for (int index = 0; index < tokens.size(); index++) {
      try {
        game = MoveLists.play(game, tokens.get(index));
      } catch (InvalidInputException fault) {
        throw new BadRequest(
            "Illegal move", field + "[" + index + "]", String.valueOf(fault.getMessage()));
      }
    }
    return game;
  }

  private static void refuseBoth(Fields fields, String one, String other) {
    if (fields.has(one) && fields.has(other)) {
      throw new BadRequest(
          "Conflicting fields",
          null,
          "Give %s or %s, not both. Moves to play after a position go in then."
              .formatted(one, other));
    }
  }

  /** Refuses a field that is given without the form of position that it belongs to. */
  public static void requireForm(Fields fields, String field, String form) {
    if (fields.has(field) && !fields.has(form)) {
      throw new BadRequest(
          "Conflicting fields",
          field,
          "%s goes only with %s. Leave it out, or send the position as %s."
              .formatted(field, form, form));
    }
  }
}
