package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Puzzle;
import java.util.List;

/** A position in which exactly one move wins. */
public record PuzzleAnswer(
    Cell solution,
    List<Move> line,
    String difficulty,
    long seed,
    @JsonUnwrapped Situation situation) {

  /** Takes the setter's result. */
  public static PuzzleAnswer of(Puzzle puzzle) {
    return new PuzzleAnswer(
        puzzle.solution(),
        puzzle.line(),
        puzzle.difficulty().toString(),
        puzzle.seed(),
        Situation.of(new Subject(Game.from(puzzle.position()), null, null)));
  }
}
