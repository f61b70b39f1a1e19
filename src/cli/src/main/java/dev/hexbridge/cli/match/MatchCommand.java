package dev.hexbridge.cli.match;

import static dev.hexbridge.cli.LimitOptions.positive;
import static java.util.Objects.requireNonNullElse;

import dev.hexbridge.cli.EngineOptions;
import dev.hexbridge.cli.Text;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    description =
        "Play two players against each other, or more in a round robin, each opening from both sides.",
    sortOptions = false,
    footer = {
      "",
      "A player is one of:",
      "  7   hard   expert:100ms   master:2s   master:64n  a level, with a time or nodes a move",
      "  master:200ms@run/network.onnx                     master, with a network of its own",
      "  'gtp:./mohex; param_mohex max_time 1'             a GTP program, then commands for it",
      "  http://host:8080   master:100ms@http://host:8080  a Hexbridge service"
    })
public final class MatchCommand implements Callable<Integer> {
  private static final Duration SETTLING_TIME = Duration.ofSeconds(10);

  @Spec CommandSpec command = CommandSpec.create();

  @Parameters(
      arity = "1..*",
      paramLabel = "PLAYER",
      description = "Of two, the first one's score is given. Of more, the first is rated 0.")
  List<String> playerTexts = new ArrayList<>();

  @Option(
      names = {"-s", "--size"},
      paramLabel = "N|WxH",
      description = "The board (default 11, or as the openings say).")
  @Nullable Size size;

  @Option(
      names = {"-g", "--games"},
      paramLabel = "N",
      description =
          "An even number of games for each pairing (default 100; with --openings two for each; with --sprt at most 10000).")
  @Nullable Integer games;

  @Option(
      names = "--neighbours",
      paramLabel = "N",
      description = "Pair only players who are named at most N places apart.")
  int neighbours = Integer.MAX_VALUE;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "Your own openings, one on each line, as moves or a link.")
  @Nullable File openingsFile;

  @Option(
      names = "--swap-rule",
      description = "Play under the pie rule, from the empty board unless --openings is given.")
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

  @Option(
      names = "--save",
      paramLabel = "FOLDER",
      description = "Write each game there as SGF, and go on from the games that are there.")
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
    positive(jobs, "--jobs");
    positive(neighbours, "--neighbours");
    List<Game> openings = openings();
    int most = gamesPerPairing(openings);
    List<PlayerSpec> players = players();
    List<Pairing> pairings = Pairing.among(players, neighbours);
    Standings standings = new Standings(players, pairings, sprt == null ? null : Sprt.parse(sprt));
    Reporter reporter =
        new Reporter(
            standings,
            folders(pairings, openings),
            (long) most * pairings.size(),
            command.commandLine().getErr(),
            quiet);
    Match match = new Match(pairings, new Referee(MatchCommand::provenWinner), openings, seed);
    Runnable finish =
        () -> {
          match.close();
          standings.print(command.commandLine().getOut());
        };
    // Ctrl-C still gives the result so far.
    Thread onInterrupt = new Thread(finish);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      match.play(most / 2, jobs, reporter);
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

  private List<PlayerSpec> players() {
    if (playerTexts.size() < 2) {
      throw new InvalidInputException("A match needs at least two players.");
    }
    if (sprt != null && playerTexts.size() > 2) {
      throw new InvalidInputException(
          "--sprt compares two players, not " + playerTexts.size() + ".");
    }
    Duration timeout = Duration.ofSeconds(positive(timeoutSeconds, "--timeout-s"));
    return PlayerSpec.parseAll(playerTexts, engineOptions::engine, timeout);
  }

  private List<Game> openings() {
    if (openingsFile != null) {
      return OpeningsFile.read(openingsFile, size, swapRule);
    }
    Size board = requireNonNullElse(size, Openings.USUAL_SIZE);
    return swapRule
        ? List.of(Game.start(board).withSwapRule(true))
        : Openings.shuffled(board, seed);
  }

  private int gamesPerPairing(List<Game> openings) {
    int usual = sprt != null ? 10_000 : openingsFile != null ? 2 * openings.size() : 100;
    int count = requireNonNullElse(games, usual);
    if (positive(count, "--games") % 2 != 0) {
      throw new InvalidInputException("--games must be even: each opening is played twice.");
    }
    return count;
  }

  private Map<Pairing, SavedGames> folders(List<Pairing> pairings, List<Game> openings)
      throws IOException {
    if (folder == null) {
      return Map.of();
    }
    List<String> lines =
        openings.stream()
            .map(opening -> Text.moves(opening.plies().stream().map(Ply::move).toList()))
            .toList();
    List<String> terms =
        List.of(
            "size " + openings.getFirst().size(),
            "swap rule " + (swapRule ? "on" : "off"),
            "seed " + seed,
            "openings %s, with checksum %08x".formatted(lines.size(), lines.hashCode()),
            "network " + engineOptions.networkName());
    Map<Pairing, SavedGames> folders = new HashMap<>();
    for (Pairing pairing : pairings) {
      File own = pairings.size() == 1 ? folder : new File(folder, SavedGames.folderName(pairing));
      folders.put(pairing, SavedGames.open(own, pairing, terms, swapRule));
    }
    return Map.copyOf(folders);
  }
}
