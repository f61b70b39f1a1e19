package dev.hexbridge.cli.gtp;

import static dev.hexbridge.cli.gtp.ParamCommand.VALUE;

import dev.hexbridge.cli.RecordFiles;
import dev.hexbridge.cli.Sizes;
import dev.hexbridge.cli.Text;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.GameRecord;
import java.io.File;
import java.time.Duration;
import java.util.List;

/** The commands that set up and show the game and its clocks. */
final class BoardCommands {
  private final GameState state;
  private final Clocks clocks;
  private final CellNames names;

  BoardCommands(GameState state, Clocks clocks, CellNames names) {
    this.state = state;
    this.clocks = clocks;
    this.names = names;
  }

  void register(GtpServer server) {
    server.order("boardsize WIDTH [HEIGHT]", request -> start(Game.start(size(request))));
    server.order(
        "rectangular_boardsize WIDTH HEIGHT",
        names.kataHex(request -> start(Game.start(size(request)))));
    server.order("set_position [COLOUR CELL...]", names.kataHex(this::setPosition));
    server.order("clear_board", request -> start(Game.start(state.game().size())));
    server.order("play COLOUR MOVE", this::play);
    server.order("undo", request -> state.undo());
    server.order("loadsgf FILE... [MOVES]", this::load);
    server.query("showboard", request -> "\n" + Diagrams.draw(state.game().position()));
    server.query(
        "all_legal_moves [COLOUR]", request -> Text.moves(state.game().position().emptyCells()));
    server.query("final_score", request -> finalScore());
    server.order(
        "time_settings MAIN PERIOD STONES",
        request -> clocks.configure(request.seconds(0), request.seconds(1), request.count(2)));
    server.order("kata-time_settings KIND [NUMBERS...]", this::setTimeControl);
    server.order("kgs-time_settings KIND [NUMBERS...]", this::setTimeControl);
    server.query("kata-list_time_settings", request -> "none absolute byoyomi canadian fischer");
    server.order(
        "time_left COLOUR SECONDS [STONES]",
        request ->
            clocks.set(
                request.colour(0), request.seconds(1), request.has(2) ? request.count(2) : 0));
    new ParamCommand(server, "param_game", "Game settings")
        .add(
            "bool",
            "allow_swap",
            () -> state.allowSwap ? 1 : 0,
            request -> state.allowSwap = request.flag(VALUE))
        .add(
            "string",
            "game_time",
            () -> ParamCommand.seconds(clocks.main()),
            request -> clocks.configure(request.seconds(VALUE), Duration.ZERO, 0));
  }

  private void start(Game game) {
    state.load(game);
    clocks.restart();
  }

  private void setTimeControl(GtpRequest request) {
    switch (request.word(0) + "/" + (request.arguments().size() - 1)) {
      case "none/0" -> clocks.configure(Duration.ZERO, Duration.ZERO, 0);
      case "absolute/1" -> clocks.configure(request.seconds(1), Duration.ZERO, 0);
      case "canadian/3" ->
          clocks.configure(request.seconds(1), request.seconds(2), request.count(3));
      // A player who never overruns a period needs only one.
      case "byoyomi/3" -> clocks.configure(request.seconds(1), request.seconds(2), 1);
      case "fischer/2" -> clocks.configureFischer(request.seconds(1), request.seconds(2));
      default ->
          throw new InvalidInputException(
              "syntax error: write none, absolute MAIN, byoyomi MAIN PERIOD PERIODS,"
                  + " canadian MAIN PERIOD STONES or fischer MAIN INCREMENT");
    }
  }

  private static Size size(GtpRequest request) {
    try {
      return Sizes.parse(String.join("x", request.arguments()));
    } catch (InvalidInputException fault) {
      throw new InvalidInputException("unacceptable size: " + fault.getMessage());
    }
  }

  private void play(GtpRequest request) {
    Colour player = request.colour(0);
    Move move = names.read(request.word(1), state.game().size());
    // Nothing mirrors on a rectangle, so there any swap is one of sides.
    move = move == Action.SWAP_PIECES ? state.game().swapMove() : move;
    try {
      state.play(player, move);
    } catch (InvalidInputException fault) {
      throw new InvalidInputException("illegal move: " + fault.getMessage());
    }
  }

  private void setPosition(GtpRequest request) {
    if (request.arguments().size() % 2 != 0) {
      throw new InvalidInputException("syntax error: write a colour and a cell for each stone");
    }
    Game game = Game.start(state.game().size());
    for (int word = 0; request.has(word); word += 2) {
      game = game.play(names.read(request.word(word + 1), game.size()), request.colour(word));
    }
    start(Game.from(game.position().withToMove(Colour.RED)));
  }

  /** A file's name may hold spaces. The number, as in Benzene, is of the moves to play. */
  private void load(GtpRequest request) {
    List<String> words = request.arguments();
    int last = words.size() - 1;
    boolean counted =
        last > 0 && words.get(last).matches("\\d+") && !new File(String.join(" ", words)).isFile();
    String file = String.join(" ", counted ? words.subList(0, last) : words);
    GameRecord record = RecordFiles.read(file.replaceAll("^\"(.*)\"$", "$1"), null);
    int ply = counted ? Math.min(request.count(last), record.plies()) : record.ply();
    // The position is loaded to be played on or solved, whoever gave up in it.
    while (record.gameAt(ply).resigned() != null) {
      ply--;
    }
    start(record.gameAt(ply));
  }

  private String finalScore() {
    Colour winner = state.game().winner();
    if (winner == null) {
      throw new InvalidInputException("cannot score");
    }
    return winner == Colour.RED ? "B+" : "W+";
  }
}
