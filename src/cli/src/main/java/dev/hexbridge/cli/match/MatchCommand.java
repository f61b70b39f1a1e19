package dev.hexbridge.cli.match;

import static dev.hexbridge.cli.LimitOptions.positive;

import dev.hexbridge.cli.EngineOptions;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.core.search.Limits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays a match, with progress on standard error and the result on standard output. */
@Command(
    name = "match",
    description = "Play two players against each other, each opening from both sides.",
    sortOptions = false,
    footer = {
      "",
      "A player is one of:",
      "  hard   expert:100ms   master:2s   master:64n      a level, with a time or nodes a move",
      "  master:200ms@run/network.onnx                     master, with a network of its own",
      "  'gtp:./mohex; param_mohex max_time 1'             a GTP program, then commands for it",
      "  http://host:8080   master:100ms@http://host:8080  a Hexbridge service"
    })
public final class MatchCommand implements Callable<Integer> {
  private static final Duration SETTLING_TIME = Duration.ofSeconds(10);

  @Spec CommandSpec command = CommandSpec.create();

  @Parameters(index = "0", paramLabel = "FIRST", description = "The player whose score is given.")
  String firstPlayer = "";

  @Parameters(index = "1", paramLabel = "SECOND", description = "Its opponent.")
  String secondPlayer = "";

  @Option(
      names = {"-s", "--size"},
      paramLabel = "N|WxH",
      description = "The board (default 11).")
  Size size = Size.square(11);

  @Option(
      names = {"-g", "--games"},
      paramLabel = "N",
      description = "An even number of games (default 100, or with --sprt at most 10000).")
  @Nullable Integer games;

  @Option(
      names = "--swap-rule",
      description = "Play from the empty board under the pie rule, in place of set openings.")
  boolean swapRule;

  @Option(
      names = "--sprt",
      paramLabel = "LOW,HIGH",
      description = "Stop once it is clear which of two leads in Elo the first player has.")
  @Nullable String sprt;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the openings and our levels' luck (default ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Games at the same time; each needs a core (default ${DEFAULT-VALUE}).")
  int jobs = 1;

  @Option(names = "--save", paramLabel = "FOLDER", description = "Write each game there as SGF.")
  @Nullable File folder;

  @Option(
      names = "--timeout-s",
      paramLabel = "S",
      description = "The longest wait for another program's answer (default ${DEFAULT-VALUE}).")
  int timeoutSeconds = 300;

  @Option(
      names = {"-q", "--quiet"},
      description = "Show no progress, but for crashes and forfeits.")
  boolean quiet;

  @Mixin EngineOptions engineOptions = new EngineOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    int most = games != null ? games : sprt != null ? 10_000 : 100;
    if (positive(most, "--games") % 2 != 0) {
      throw new InvalidInputException("--games must be even: each opening is played twice.");
    }
    positive(jobs, "--jobs");
    Duration timeout = Duration.ofSeconds(positive(timeoutSeconds, "--timeout-s"));
    PlayerSpec first = PlayerSpec.parse(firstPlayer, engineOptions::engine, timeout);
    PlayerSpec second = PlayerSpec.parse(secondPlayer, engineOptions::engine, timeout);
    if (second.name().equals(first.name())) {
      second = second.renamed(second.name() + " (second)");
    }
    Scoreboard scoreboard =
        new Scoreboard(first.name(), second.name(), sprt == null ? null : Sprt.parse(sprt));
    prepareFolder();
    List<Game> openings =
        swapRule ? List.of(Game.start(size).withSwapRule(true)) : Openings.shuffled(size, seed);
    Match match = new Match(first, second, new Referee(MatchCommand::provenWinner), openings, seed);
    Runnable finish =
        () -> {
          match.close();
          scoreboard.print(command.commandLine().getOut());
        };
    // Ctrl-C still gives the result so far.
    Thread onInterrupt = new Thread(finish);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      match.play(most / 2, jobs, new Reporter(scoreboard, most));
    } finally {
      if (withdraw(onInterrupt)) {
        finish.run();
      }
    }
    return ExitCode.OK;
  }

  private static @Nullable Colour provenWinner(Game game) {
    return new Solver().solve(game, Limits.none().withTime(SETTLING_TIME)).provenWinner();
  }

  private static boolean withdraw(Thread hook) {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyRunning) {
      return false;
    }
  }

  private void prepareFolder() {
    if (folder == null) {
      return;
    }
    if (!folder.isDirectory() && !folder.mkdirs()) {
      throw new InvalidInputException("Cannot make the folder " + folder + ".");
    }
    String[] earlier = folder.list((unused, name) -> name.matches("game-\\d+\\.sgf"));
    if (earlier != null && earlier.length > 0) {
      throw new InvalidInputException(folder + " holds another match's games. Name a new folder.");
    }
  }

  private final class Reporter implements Match.Listener {
    private final Scoreboard scoreboard;
    private final int most;
    private int played;

    Reporter(Scoreboard scoreboard, int most) {
      this.scoreboard = scoreboard;
      this.most = most;
    }

    @Override
    public synchronized void gameEnded(int number, GameOutcome outcome, Colour colour)
        throws IOException {
      String line = "[%s/%s] %s".formatted(++played, most, scoreboard.add(outcome, colour));
      if (folder != null) {
        File file = new File(folder, String.format(Locale.ROOT, "game-%04d.sgf", number));
        Files.writeString(file.toPath(), Records.write(record(outcome, colour), RecordFormat.SGF));
      }
      if (!quiet || outcome.incident() != null) {
        command.commandLine().getErr().println(line);
      }
    }

    private GameRecord record(GameOutcome outcome, Colour firstPlayersStart) {
      Game game = outcome.game();
      if (!game.isOver() && outcome.winner() != null) {
        game = game.play(Action.FORFEIT, outcome.winner().opponent());
      }
      Colour held = game.sidesSwapped() ? firstPlayersStart.opponent() : firstPlayersStart;
      return GameRecord.of(game)
          .withSwapRule(swapRule)
          .withPlayer(held, scoreboard.first)
          .withPlayer(held.opponent(), scoreboard.second);
    }

    @Override
    public boolean wantsToStop() {
      return scoreboard.isDecided();
    }
  }
}
