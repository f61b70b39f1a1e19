package dev.hexbridge.cli.match;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.hexbridge.cli.RecordFiles;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A folder with one pairing's games as SGF, and the terms on which they were played. */
final class SavedGames {
  private static final String TERMS = "match.txt";
  private static final int LONGEST_NAME = 40;

  private final Path folder;
  private final Pairing pairing;
  private final boolean swapRule;

  private SavedGames(Path folder, Pairing pairing, boolean swapRule) {
    this.folder = folder;
    this.pairing = pairing;
    this.swapRule = swapRule;
  }

  /**
   * Makes the folder, or makes sure that its games were played on the same terms.
   *
   * @param terms a line for each thing, besides the players, that decides the games
   */
  static SavedGames open(File folder, Pairing pairing, List<String> terms, boolean swapRule)
      throws IOException {
    if (!folder.isDirectory() && !folder.mkdirs()) {
      throw new InvalidInputException("Cannot make the folder " + folder + ".");
    }
    List<String> lines = new ArrayList<>(terms);
    lines.add("first player " + pairing.first().definition());
    lines.add("second player " + pairing.second().definition());
    String text = String.join("\n", lines) + "\n";
    Path file = folder.toPath().resolve(TERMS);
    String[] earlier = folder.list((_, name) -> name.matches("game-\\d+\\.sgf"));
    if (earlier == null || earlier.length == 0) {
      write(file, text);
    } else {
      requireSameTerms(folder, text, Files.exists(file) ? Files.readAllLines(file) : List.of());
    }
    return new SavedGames(folder.toPath(), pairing, swapRule);
  }

  /** Names a pairing's folder in a round robin, the same whoever else takes part. */
  static String folderName(Pairing pairing) {
    String first = pairing.first().name();
    String second = pairing.second().name();
    // Names that differ only in signs or far from their start must not share a folder.
    return "%s-v-%s-%08x"
        .formatted(plain(first), plain(second), (first + "\n" + second).hashCode());
  }

  /** Returns how a game went, or null if it has not been played. Its times are not kept. */
  @Nullable GameOutcome read(int number) {
    if (!Files.exists(file(number))) {
      return null;
    }
    GameRecord record = RecordFiles.read(file(number).toString(), null);
    return new GameOutcome(
        record.game(),
        record.game().winner(),
        record.comment(),
        Map.of(Colour.RED, List.of(), Colour.BLUE, List.of()));
  }

  void write(int number, GameOutcome outcome) throws IOException {
    Game game = outcome.game();
    if (!game.isOver() && outcome.winner() != null) {
      game = game.play(Action.FORFEIT, outcome.winner().opponent());
    }
    Colour start = Pairing.firstPlayersStart(number);
    Colour held = game.sidesSwapped() ? start.opponent() : start;
    String incident = outcome.incident();
    GameRecord record =
        GameRecord.of(game)
            .withSwapRule(swapRule)
            .withPlayer(held, pairing.first().name())
            .withPlayer(held.opponent(), pairing.second().name())
            .withComments(incident == null ? Map.of() : Map.of(0, incident));
    write(file(number), Records.write(record, RecordFormat.SGF));
  }

  /** An interrupted match leaves whole files only. */
  private static void write(Path file, String text) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".part");
    Files.move(Files.writeString(draft, text), file, ATOMIC_MOVE);
  }

  private Path file(int number) {
    return folder.resolve(String.format(Locale.ROOT, "game-%04d.sgf", number));
  }

  private static void requireSameTerms(File folder, String terms, List<String> earlier) {
    for (String term : terms.lines().toList()) {
      if (!earlier.contains(term)) {
        throw new InvalidInputException(
            "%s holds another match's games: its %s does not say \"%s\". Name a new folder."
                .formatted(folder, TERMS, term));
      }
    }
  }

  private static String plain(String name) {
    return name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("\\W+", "_");
  }
}
