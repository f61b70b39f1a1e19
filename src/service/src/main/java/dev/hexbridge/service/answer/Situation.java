package dev.hexbridge.service.answer;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordedMove;
import dev.hexbridge.core.paths.Bridge;
import dev.hexbridge.core.paths.Evaluation;
import dev.hexbridge.service.request.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every answer says of a position. */
public record Situation(
    Board position,
    @Nullable Colour winner,
    @Nullable List<Cell> winningPath,
    Prospects evaluation,
    @Nullable MainLine record) {

  /** Describes a request's game. */
  public static Situation of(Subject subject) {
    Game game = subject.game();
    GameRecord record = subject.record();
    Evaluation evaluation = Evaluation.of(game.position());
    return new Situation(
        Board.of(game),
        game.winner(),
        evaluation.winningPath(),
        new Prospects(Side.of(evaluation.red()), Side.of(evaluation.blue()), evaluation.score()),
        record == null ? null : MainLine.of(record, game));
  }

  record Board(
      int width,
      int height,
      List<String> board,
      Colour toMove,
      boolean canSwap,
      boolean sidesSwapped) {
    static Board of(Game game) {
      return new Board(
          game.size().width(),
          game.size().height(),
          game.position().rows(),
          game.toMove(),
          game.canSwap(),
          game.sidesSwapped());
    }
  }

  record Prospects(Side red, Side blue, @Nullable Integer score) {}

  record Side(@Nullable Integer distance, @Nullable List<Cell> path, List<Bridge> bridges) {
    static Side of(Evaluation.Side side) {
      return new Side(
          side.distance(), side.distance() == null ? null : side.path(), side.bridges());
    }
  }

  record Players(@Nullable String red, @Nullable String blue) {}

  record MainLine(
      Players players,
      @Nullable Boolean swapRule,
      Board setup,
      int plies,
      int ply,
      @Nullable Colour result,
      @Nullable String comment,
      List<RecordedMove> moves) {
    static MainLine of(GameRecord record, Game game) {
      return new MainLine(
          new Players(record.player(Colour.RED, game), record.player(Colour.BLUE, game)),
          record.swapRule(),
          Board.of(record.gameAt(0).withSwapRule(game.swapRule())),
          record.plies(),
          record.ply(),
          record.result(),
          record.comment(),
          record.moves());
    }
  }
}
