package dev.hexbridge.cli;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "move", description = "Choose a move.", sortOptions = false)
final class MoveCommand implements Runnable {
  @Spec CommandSpec command = CommandSpec.create();
  @Mixin PositionOptions position = new PositionOptions();

  @Option(
      names = {"-l", "--level"},
      paramLabel = "LEVEL",
      description = EngineOptions.LEVEL_HELP)
  Difficulty level = Level.DEFAULT;

  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();
  @Mixin ThreadOptions threadOptions = new ThreadOptions();

  @Option(
      names = {"-q", "--quiet"},
      description = "Print the move alone.")
  boolean quiet;

  @Override
  public void run() {
    Limits limits = limitOptions.limits(level.defaultTime());
    Game game = position.game();
    if (game.isOver()) {
      throw new InvalidInputException(
          "The game is over: " + game.winner() + " has won. --ply picks an earlier position.");
    }
    SearchResult result =
        threadOptions.lendTo(engineOptions.engine(level)).move(game, level, limits);
    PrintWriter out = command.commandLine().getOut();
    if (quiet) {
      out.println(result.move());
      return;
    }
    out.println(Text.board(game) + "\n");
    out.println("move     " + result.move());
    out.println("line     " + Text.moves(result.pv()));
    Double redWins = result.redWinProbability();
    if (result.provenWinner() != null) {
      out.println("proven   " + result.provenWinner() + " wins");
    } else if (redWins != null) {
      out.println("chances  red " + Text.percent(redWins));
    }
    out.println(
        "search   depth "
            + result.depth()
            + ", "
            + Text.effort(result.nodes(), result.elapsed(), result.stoppedBy()));
  }
}
