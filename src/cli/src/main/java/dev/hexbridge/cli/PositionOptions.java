package dev.hexbridge.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.DiagramException;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.MoveLists;
import dev.hexbridge.core.notation.Records;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The ways to give a command its position: a mixin. */
public final class PositionOptions {
  /** No record is a single word like these, so such a word is a file even when it is missing. */
  private static final Pattern FILE_NAME = Pattern.compile("[^#(%]*(/[^#(%]*|\\.[a-zA-Z]{3,})");

  @Spec(Spec.Target.MIXEE)
  CommandSpec command = CommandSpec.create();

  @Parameters(
      paramLabel = "GAME",
      description =
          "A file in any record format, a HexWorld or trmph link, moves such as d4 c5, or - for"
              + " standard input. review, analyze, solve and convert also take many files and folders.")
  List<String> words = new ArrayList<>();

  @Option(
      names = {"-s", "--size"},
      paramLabel = "N|WxH",
      description = "The board's size, where the game does not say it.")
  @Nullable Size size;

  @Option(
      names = "--game-number",
      paramLabel = "N",
      description = "Which game of a collection, from 1.")
  @Nullable Integer gameNumber;

  @Option(
      names = "--ply",
      paramLabel = "N",
      description = "Stop after this many moves of the game.")
  @Nullable Integer ply;

  @Option(names = "--then", paramLabel = "MOVES", description = "More moves, played after that.")
  String then = "";

  @Option(
      names = "--board",
      paramLabel = "ROWS",
      description = "Stones in place of a game: rows from the top, such as ..R/.B./...")
  @Nullable String board;

  @Option(names = "--to-move", paramLabel = "COLOUR", description = "Who moves on that board.")
  @Nullable Colour toMove;

  @Option(
      names = "--can-swap",
      negatable = true,
      description = "Whether the mover may still swap on that board.")
  @Nullable Boolean canSwap;

  @Option(
      names = "--swap-rule",
      negatable = true,
      description = "Whether the pie rule is in force (default: as the record says, else off).")
  @Nullable Boolean swapRule;

  /** Returns the position, for a command that takes only one. */
  public Game game() {
    List<GivenGame> games = positions();
    GivenGame first = games.getFirst();
    if (games.size() > 1) {
      throw new InvalidInputException(
          first.games() == games.size()
              ? "%s holds %s games. Choose one with --game-number."
                  .formatted(requireNonNullElse(first.source(), "The text"), games.size())
              : "Give one file, and any further moves with --then.");
    }
    return choose(first, first.read()).game();
  }

  /** Returns the games given, at least one. A size and nothing else is the empty board. */
  List<GivenGame> positions() {
    boolean emptyBoard = words.isEmpty() && board == null && size != null;
    return emptyBoard ? gamesIn(null, () -> Records.readAll("", size)) : records();
  }

  /** Returns the games given, at least one. Unless one is given, it reads standard input. */
  List<GivenGame> records() {
    if (board != null) {
      GameCollection diagram = GameCollection.of(GameRecord.of(diagram(board)));
      return gamesIn(null, () -> diagram);
    }
    String text = String.join(" ", words);
    if (words.isEmpty() || text.equals("-")) {
      return gamesIn(RecordFiles.STANDARD_INPUT, () -> Records.readAll(standardInput(), size));
    }
    if (words.stream().allMatch(word -> isFileName(word) || exists(word))) {
      return words.stream().flatMap(path -> gamesUnder(path).stream()).toList();
    }
    if (words.stream().anyMatch(word -> isFileName(word))) {
      throw new InvalidInputException("Give only files, and any further moves with --then.");
    }
    return new File(text).isFile()
        ? gamesUnder(text)
        : gamesIn(null, () -> Records.readAll(text, size));
  }

  /** Returns the folders that are searched for games. */
  List<File> folders() {
    return words.stream()
        .filter(word -> exists(word))
        .map(File::new)
        .filter(File::isDirectory)
        .toList();
  }

  /** Finds the position that the options pick in a game's record. */
  ChosenGame choose(GivenGame given, GameRecord record) {
    Game game = ply == null ? record.game() : record.gameAt(ply);
    for (String token : MoveLists.split(then)) {
      game = MoveLists.play(game, token);
    }
    boolean inForce = Boolean.TRUE.equals(swapRule != null ? swapRule : record.swapRule());
    return new ChosenGame(
        record, board == null ? given.games() : 0, game.withSwapRule(inForce), swapRule);
  }

  private List<GivenGame> gamesUnder(String path) {
    return RecordFiles.under(path).stream()
        .flatMap(file -> gamesIn(file, () -> RecordFiles.collection(file, size)).stream())
        .toList();
  }

  private List<GivenGame> gamesIn(@Nullable String source, Supplier<GameCollection> text) {
    if (toMove != null && board == null) {
      throw new InvalidInputException("--to-move goes with --board. In a game, play a pass.");
    }
    if (canSwap != null && board == null) {
      throw new InvalidInputException("--can-swap goes with --board. A game's moves say it.");
    }
    return GivenGame.in(source, text, gameNumber);
  }

  /** An empty word is a game with no moves, although to Java it names the working folder. */
  private static boolean exists(String word) {
    return !word.isEmpty() && new File(word).exists();
  }

  private static boolean isFileName(String word) {
    return FILE_NAME.matcher(word).matches()
        && !word.matches("\\s*\\d+\\..*(swap|pass|resign|forfeit)s?");
  }

  @SuppressWarnings("SystemConsoleNull") // Since Java 25 it is null again without a terminal.
  private String standardInput() {
    if (words.isEmpty() && System.console() != null) {
      command.commandLine().getErr().println("Paste a game, then press Ctrl-D.");
    }
    try {
      return RecordFiles.text(StandardInput.of(command), RecordFiles.STANDARD_INPUT);
    } catch (IOException fault) {
      throw new UncheckedIOException("Cannot read standard input: " + fault.getMessage(), fault);
    }
  }

  private Game diagram(String board) {
    if (!words.isEmpty()) {
      throw new InvalidInputException("Give a game or --board, not both. --then adds moves.");
    }
    List<String> rows = List.of(board.strip().split("[/,\n]"));
    try {
      return Diagrams.game(rows, size, toMove, Boolean.TRUE.equals(swapRule), canSwap);
    } catch (DiagramException fault) {
      String remedy =
          switch (fault.kind()) {
            case OTHER_SIZE -> "Leave --size out.";
            case MOVER_UNKNOWN -> "Give --to-move.";
            case SWAP_UNKNOWN -> "Give --can-swap if blue may still swap, or else --no-can-swap.";
            case SWAP_WITHOUT_RULE -> "Give --swap-rule too.";
            case SWAP_IMPOSSIBLE -> "Leave --can-swap out.";
          };
      throw new InvalidInputException(fault.getMessage() + " " + remedy);
    }
  }
}
