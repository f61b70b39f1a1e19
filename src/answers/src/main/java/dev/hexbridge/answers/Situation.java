package dev.hexbridge.answers;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.RecordedMove;
import dev.hexbridge.core.paths.Bridge;
import dev.hexbridge.core.paths.Evaluation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every answer says of a position. */
public record Situation(
    PositionView position,
    @Nullable Colour winner,
    @Nullable List<Cell> winningPath,
    PathEvaluation evaluation,
    @Nullable RecordView record) {

  /** Describes a request's game. */
  public static Situation of(Subject subject) {
    Game game = subject.game();
    RecordSummary record = subject.record();
    Evaluation evaluation = Evaluation.of(game.position());
    return new Situation(
        PositionView.of(game),
        game.winner(),
        evaluation.winningPath(),
        new PathEvaluation(
            Side.of(evaluation.red()), Side.of(evaluation.blue()), evaluation.score()),
        record == null ? null : RecordView.of(record, game));
  }

  record PositionView(
      int width,
      int height,
      List<String> board,
      Colour toMove,
      boolean canSwap,
      boolean sidesSwapped) {
    static PositionView of(Game game) {
      return new PositionView(
          game.size().width(),
          game.size().height(),
          game.position().rows(),
          game.toMove(),
          game.canSwap(),
          game.sidesSwapped());
    }
  }

  record PathEvaluation(Side red, Side blue, @Nullable Integer score) {}

  record Side(@Nullable Integer distance, @Nullable List<Cell> path, List<Bridge> bridges) {
    static Side of(Evaluation.Side side) {
      return new Side(
          side.distance(), side.distance() == null ? null : side.path(), side.bridges());
    }
  }

  record Players(@Nullable String red, @Nullable String blue) {}

  record RecordView(
      int games,
      Players players,
      @Nullable String date,
      @Nullable String event,
      @Nullable String title,
      @Nullable Boolean swapRule,
      PositionView setup,
      int plies,
      int ply,
      @Nullable Colour result,
      @Nullable String comment,
      List<RecordedMove> moves) {
    static RecordView of(RecordSummary record, Game game) {
      return new RecordView(
          record.games(),
          new Players(record.player(Colour.RED, game), record.player(Colour.BLUE, game)),
          record.date(),
          record.event(),
          record.title(),
          record.swapRule(),
          PositionView.of(record.start().withSwapRule(game.swapRule())),
          record.moves().size(),
          record.ply(),
          record.result(),
          record.comment(),
          record.moves());
    }
  }
}
