package dev.hexbridge.service.request;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.MoveLists;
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
          "ply",
          "then",
          "swapRule");

  private SubjectReader() {}

  /** Returns the fields of a position, followed by an endpoint's own. */
  public static List<String> fieldsAnd(String... others) {
    return Stream.concat(FIELDS.stream(), Stream.of(others)).toList();
  }

  /** Returns the record of the {@code game} form, or null for another form. */
  public static @Nullable GameRecord record(Fields fields) {
    refuseBoth(fields, "moves", "board");
    refuseBoth(fields, "moves", "game");
    refuseBoth(fields, "board", "game");
    requireForm(fields, "toMove", "board");
    requireForm(fields, "canSwap", "board");
    requireForm(fields, "ply", "game");
    Size size = size(fields);
    return fields.text("game", "Unreadable record", text -> Records.read(text, size));
  }

  /** Returns the game that a request describes, given its {@link #record}. */
  public static Subject read(Fields fields, @Nullable GameRecord record) {
    Size size = size(fields);
    Boolean swapRule =
        (record == null || fields.has("swapRule")) ? fields.flag("swapRule") : record.swapRule();
    boolean inForce = Boolean.TRUE.equals(swapRule);
    Game game;
    if (record != null) {
      game = record.gameAt((int) fields.integer("ply", 0, record.plies(), record.ply()));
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
        record == null ? null : RecordSummary.of(record),
        (swapRule == null && game.hasSwap()) ? Boolean.TRUE : swapRule);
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
