package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import java.net.URLEncoder;

/** Links that open a game in the page's review. {@code docs/page.md} gives their format. */
final class ReviewLinks {
  private ReviewLinks() {}

  /** Returns the link to the position after a ply. It holds the moves alone, to be short. */
  static String to(String page, ChosenGame chosen, int ply) {
    GameRecord moves = GameRecord.of(chosen.game());
    Size size = moves.setup().size();
    Boolean swapRule = chosen.swapRule();
    return "%s#review?v=2&size=%sx%s%s&ply=%s&game=%s"
        .formatted(
            page,
            size.width(),
            size.height(),
            swapRule == null ? "" : "&pie=" + (swapRule ? 1 : 0),
            ply,
            URLEncoder.encode(shortestText(moves), UTF_8).replace("%2C", ","));
  }

  private static String shortestText(GameRecord record) {
    try {
      return Records.write(record, RecordFormat.MOVES).replace(' ', ',');
    } catch (InvalidInputException cannotHold) {
      return Text.record(record, RecordFormat.SGF, RecordFormat.HEXWORLD);
    }
  }
}
