package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.SearchResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine's move, and the position after it. */
public record MoveAnswer(
    @Nullable Move move,
    @Nullable Colour player,
    @Nullable Search search,
    @JsonUnwrapped Situation situation) {

  /** Answers for a game that is over. */
  public static MoveAnswer none(Subject subject) {
    return new MoveAnswer(null, null, null, Situation.of(subject));
  }

  /** Plays a search's move. */
  public static MoveAnswer of(Subject subject, SearchResult result, SearchTimes times) {
    Move move = result.move();
    if (move == null) {
      return none(subject);
    }
    Game game = subject.game();
    Situation after = Situation.of(subject.after(move));
    return new MoveAnswer(move, game.toMove(), Search.of(result, times), after);
  }

  record Search(
      int depth,
      List<Move> pv,
      @Nullable Double redWinProbability,
      @Nullable Colour provenWinner,
      @JsonUnwrapped Effort effort) {
    static Search of(SearchResult result, SearchTimes times) {
      return new Search(
          result.depth(),
          result.pv(),
          result.redWinProbability(),
          result.provenWinner(),
          Effort.of(result.nodes(), result.stoppedBy(), times));
    }
  }
}
