package dev.hexbridge.cli.match;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts and saves a match's games as they end, and shows its progress. */
final class Reporter implements Match.Listener {
  private final Standings standings;
  private final Map<Pairing, SavedGames> folders;
  private final long mostGames;
  private final PrintWriter progress;
  private final boolean quiet;
  private long played;

  /** Takes a folder for each pairing, or none if the games are not saved. */
  Reporter(
      Standings standings,
      Map<Pairing, SavedGames> folders,
      long mostGames,
      PrintWriter progress,
      boolean quiet) {
    this.standings = standings;
    this.folders = folders;
    this.mostGames = mostGames;
    this.progress = progress;
    this.quiet = quiet;
  }

  @Override
  public synchronized @Nullable GameOutcome recall(Pairing pairing, int number) {
    SavedGames folder = folders.get(pairing);
    GameOutcome outcome = folder == null ? null : folder.read(number);
    if (outcome != null) {
      String line = count(pairing, number, outcome);
      if (!quiet) {
        progress.println(line + " (saved earlier)");
      }
    }
    return outcome;
  }

  @Override
  public synchronized void gameEnded(Pairing pairing, int number, GameOutcome outcome)
      throws IOException {
    String line = count(pairing, number, outcome);
    SavedGames folder = folders.get(pairing);
    if (folder != null) {
      folder.write(number, outcome);
    }
    if (!quiet || outcome.incident() != null) {
      progress.println(line);
    }
  }

  @Override
  public boolean wantsToStop() {
    return standings.isDecided();
  }

  private String count(Pairing pairing, int number, GameOutcome outcome) {
    Scoreboard scoreboard = standings.of(pairing);
    return "[%s/%s] %s%s"
        .formatted(
            ++played,
            mostGames,
            standings.isRoundRobin() ? scoreboard.title() + ": " : "",
            scoreboard.add(outcome, Pairing.firstPlayersStart(number)));
  }
}
