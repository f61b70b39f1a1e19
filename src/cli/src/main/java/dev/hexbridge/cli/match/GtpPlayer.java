package dev.hexbridge.cli.match;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.cli.Text;
import dev.hexbridge.cli.match.GtpProcess.Reply;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Another program as a player. It is started when first needed, and again after a crash. */
final class GtpPlayer implements Player {
  private final GtpProgram program;
  private final Duration timeout;
  private final List<Ply> told = new ArrayList<>();
  private @Nullable GtpProcess process;
  private boolean toldOfSwap;
  private boolean closed;

  GtpPlayer(GtpProgram program, Duration timeout) {
    this.program = program;
    this.timeout = timeout;
  }

  @Override
  public void prepare(Game game) throws IOException {
    List<Ply> plies = stones(game);
    boolean started = start(game.size());
    boolean swapAhead = game.canSwap() || game.opensUnderSwapRule();
    if (swapAhead != toldOfSwap) {
      // A program that cannot swap is no opponent under the pie rule.
      require("param_game allow_swap " + (swapAhead ? 1 : 0));
      toldOfSwap = swapAhead;
    }
    if (started || told.size() > plies.size() || !told.equals(plies.subList(0, told.size()))) {
      require("clear_board");
      told.clear();
    }
    for (Ply ply : plies.subList(told.size(), plies.size())) {
      require("play " + Text.gtpName(ply.player()) + " " + ply.move());
      told.add(ply);
    }
  }

  @Override
  public Move move(Game game, long seed) throws IOException {
    String command = "genmove " + Text.gtpName(game.toMove());
    Reply reply = send(command);
    if (!reply.success()) {
      stop();
      throw new Crash("failed on %s: %s".formatted(command, quote(reply.text())));
    }
    Move move = Tokens.move(reply.text());
    told.add(new Ply(move, game.toMove()));
    return move;
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    stop();
  }

  /** Returns the stones in the order played. Programs differ on a swap, so none is told of one. */
  private static List<Ply> stones(Game game) {
    List<Ply> stones = new ArrayList<>();
    for (Ply ply : game.plies()) {
      if (ply.move() == Action.SWAP_PIECES) {
        stones.set(0, new Ply(((Cell) stones.getFirst().move()).transposed(), ply.player()));
      } else if (ply.move() instanceof Cell) {
        stones.add(ply);
      }
    }
    return stones;
  }

  /** Starts the program unless it is running, and tells whether it did. */
  private boolean start(Size size) throws IOException {
    synchronized (this) {
      if (process != null || closed) {
        return false;
      }
      process = new GtpProcess(program.command(), timeout);
    }
    try {
      // Programs that do not know this setting never swap.
      send("param_game allow_swap 0");
      toldOfSwap = false;
      for (String setting : program.settings()) {
        require(setting);
      }
      require("boardsize " + size.width() + (size.isSquare() ? "" : " " + size.height()));
    } catch (Crash crash) {
      throw new IOException(
          program.name() + " " + crash.getMessage() + ", before any move.", crash);
    }
    return true;
  }

  private synchronized void stop() throws IOException {
    if (process != null) {
      process.close();
      process = null;
    }
  }

  private synchronized GtpProcess running() throws IOException {
    if (process == null) {
      throw new IOException("The match was stopped.");
    }
    return process;
  }

  private Reply send(String command) throws IOException {
    try {
      return running().send(command);
    } catch (Crash crash) {
      stop();
      throw crash;
    }
  }

  private String require(String command) throws IOException {
    Reply reply = send(command);
    if (!reply.success()) {
      throw new IOException(
          "%s refused %s: %s.".formatted(program.name(), quote(command), quote(reply.text())));
    }
    return reply.text();
  }
}
