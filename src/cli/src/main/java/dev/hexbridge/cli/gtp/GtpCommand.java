package dev.hexbridge.cli.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.cli.EngineOptions;
import dev.hexbridge.cli.LimitOptions;
import dev.hexbridge.cli.StandardInput;
import dev.hexbridge.cli.ThreadOptions;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Level;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Serves one controller on standard input and output. */
@Command(
    name = "gtp",
    description = "Be an engine for HexGui, LizzieYzy, Hexata or a tournament script, over GTP.",
    sortOptions = false)
public final class GtpCommand implements Callable<Integer> {
  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = {"-l", "--level"},
      paramLabel = "LEVEL",
      description = EngineOptions.LEVEL_HELP)
  Difficulty level = Level.MASTER;

  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();
  @Mixin ThreadOptions threadOptions = new ThreadOptions();

  @Option(names = "--swap-rule", description = "Start with param_game allow_swap 1.")
  boolean swapRule;

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description = "How cells are named: hexgui or katahex (default: as the controller shows).")
  @Nullable Dialect dialect;

  @Override
  public Integer call() throws InterruptedException {
    GtpServer server = new GtpServer();
    GameState state = new GameState(Size.square(11), server::servesHexGui);
    state.allowSwap = swapRule;
    Clocks clocks = new Clocks();
    CellNames names = new CellNames(dialect, server::servesHexGui);
    new BoardCommands(state, clocks, names).register(server);
    PlayCommands play =
        new PlayCommands(
            state,
            clocks,
            names,
            chosen -> threadOptions.lendTo(engineOptions.engine(chosen)),
            level,
            limitOptions);
    play.register(server);
    Supplier<Analyst> analysts = () -> threadOptions.lendTo(engineOptions.analyst());
    new OverlayCommands(state, analysts, play::limits).register(server);
    KataSettings settings = new KataSettings(play, names);
    settings.register(server);
    new StreamCommands(state, names, analysts, play, settings).register(server);
    new RawNetworkCommands(state, names, analysts).register(server);
    new SolveCommands(state).register(server);
    new HintCommands(state).register(server);
    BufferedReader in = new BufferedReader(new InputStreamReader(StandardInput.of(command), UTF_8));
    server.serve(in, command.commandLine().getOut(), command.commandLine().getErr());
    return ExitCode.OK;
  }
}
