package dev.hexbridge.cli;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.paths.Evaluation;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "evaluate",
    description = "Show a position with each side's shortest path and bridges.",
    sortOptions = false)
final class EvaluateCommand implements Runnable {
  @Spec CommandSpec command = CommandSpec.create();
  @Mixin PositionOptions position = new PositionOptions();

  @Override
  public void run() {
    Game game = position.game();
    Evaluation evaluation = Evaluation.of(game.position());
    PrintWriter out = command.commandLine().getOut();
    out.println(Text.board(game) + "\n");
    for (Colour colour : Colour.values()) {
      Evaluation.Side side = evaluation.side(colour);
      if (side.distance() == null) {
        out.printf("%-6scut off%n", colour);
      } else {
        out.printf("%-6sdistance %s: %s%n", colour, side.distance(), Text.moves(side.path()));
      }
      if (!side.bridges().isEmpty()) {
        out.println(
            side.bridges().stream()
                .map(bridge -> bridge.ends().getFirst() + "-" + bridge.ends().get(1))
                .collect(joining(" ", "      bridges: ", "")));
      }
    }
    if (evaluation.score() != null) {
      out.println("score " + evaluation.score());
    }
  }
}
