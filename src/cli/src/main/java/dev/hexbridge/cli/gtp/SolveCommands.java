package dev.hexbridge.cli.gtp;

import static dev.hexbridge.cli.gtp.ParamCommand.VALUE;

import dev.hexbridge.cli.Text;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Solution;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import java.time.Duration;

/** The solver, under the names that HexGui's Solve button and Benzene's suites use. */
final class SolveCommands {
  private final GameState state;

  /** A search that nobody stops must still end, or it would outlive a controller that died. */
  private Duration timeLimit = Duration.ofMinutes(10);

  private boolean useGuifx;

  SolveCommands(GameState state) {
    this.state = state;
  }

  void register(GtpServer server) {
    server.query("dfpn-solve-state [COLOUR]", this::winner);
    server.query("dfpn-solver-find-winning [COLOUR]", this::winningMoves);
    // Every search starts from an empty table already.
    server.order("dfpn-clear-tt", request -> {});
    server.offer("string", "Solve", "dfpn-solve-state %m");
    server.offer("plist", "Winning moves", "dfpn-solver-find-winning %m");
    new ParamCommand(server, "param_dfpn", "Solver settings")
        .add(
            "string",
            "timelimit",
            () -> ParamCommand.seconds(timeLimit),
            request -> timeLimit = request.seconds(VALUE))
        .add(
            "bool", "use_guifx", () -> useGuifx ? 1 : 0, request -> useGuifx = request.flag(VALUE));
  }

  private String winner(GtpRequest request) {
    Colour winner = new Solver().solve(state.stonesFor(request), limits(request)).provenWinner();
    return winner == null ? "unknown" : Text.gtpName(winner);
  }

  /** A list that might lack a move must not pass for the whole one. */
  private String winningMoves(GtpRequest request) {
    Solution solution = new Solver().solveAllMoves(state.stonesFor(request), limits(request));
    String winning = Text.moves(solution.winningMoves());
    if (!solution.unknownMoves().isEmpty()) {
      throw new InvalidInputException(
          "stopped with %s moves unsolved; winning so far: %s"
              .formatted(solution.unknownMoves().size(), winning.isEmpty() ? "none" : winning));
    }
    return winning;
  }

  private Limits limits(GtpRequest request) {
    Limits limits = Limits.none().withCancellation(request.interrupted());
    return timeLimit.isZero() ? limits : limits.withTime(timeLimit);
  }
}
