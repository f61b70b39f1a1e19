package dev.hexbridge.cli.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.cli.EngineOptions;
import dev.hexbridge.cli.LimitOptions;
import dev.hexbridge.cli.Main;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Level;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Serves one controller on standard input and output. */
@Command(
    name = "gtp",
    description = "Be an engine for HexGui or a tournament script, over GTP.",
    sortOptions = false)
public final class GtpCommand implements Callable<Integer> {
  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = {"-l", "--level"},
      paramLabel = "LEVEL",
      description = "One of ${COMPLETION-CANDIDATES} (default ${DEFAULT-VALUE}).")
  Level level = Level.MASTER;

  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();

  @Option(names = "--swap-rule", description = "Start with param_game allow_swap 1.")
  boolean swapRule;

  @Override
  public Integer call() throws InterruptedException {
    Protocol protocol = new Protocol();
    Table table = new Table(Size.square(11));
    table.allowSwap = swapRule;
    Clocks clocks = new Clocks();
    new BoardCommands(table, clocks).register(protocol);
    PlayCommands play = new PlayCommands(table, clocks, engineOptions::engine, level, limitOptions);
    play.register(protocol);
    new OverlayCommands(table, engineOptions::analyst, play::limits).register(protocol);
    new SolveCommands(table).register(protocol);
    BufferedReader in = new BufferedReader(new InputStreamReader(Main.input(command), UTF_8));
    protocol.serve(in, command.commandLine().getOut(), command.commandLine().getErr());
    return ExitCode.OK;
  }
}
