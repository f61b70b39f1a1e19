package dev.hexbridge.training.solver;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.proof.DfpnChildren;
import dev.hexbridge.core.search.proof.MoveFeatures;
import dev.hexbridge.core.search.proof.MoveOrdering;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.StaticAnalysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays games by the taste of the solver's move ordering, with some moves at random. */
final class CasualPlay {
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final MoveOrdering ordering = new MoveOrdering(analysis);
  private final BoardWindow window = new BoardWindow();
  private final Random random;

  CasualPlay(Random random) {
    this.random = random;
  }

  /** Returns a game's positions for as long as it takes a search to tell who wins. */
  List<Position> play(Size size) {
    List<Position> game = new ArrayList<>();
    Position position = Position.empty(size);
    while (true) {
      window.loadWhole(position);
      analysis.fill(window.board());
      if (analysis.winner(window.board(), position.toMove()) != null) {
        return game;
      }
      game.add(position);
      DfpnChildren best =
          ordering.rank(
              window.board(), position.toMove(), MoveFeatures.NO_MOVE, analysis.mustplay());
      int choice = 0;
      while (choice < best.count() - 1 && random.nextInt(4) == 0) {
        choice++;
      }
      List<Cell> empty = position.emptyCells();
      boolean wild = game.size() <= 2 || random.nextInt(8) == 0;
      position =
          position.play(
              wild ? empty.get(random.nextInt(empty.size())) : window.cell(best.move(choice)));
    }
  }
}
