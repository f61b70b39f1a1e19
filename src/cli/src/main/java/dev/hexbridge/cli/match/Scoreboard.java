package dev.hexbridge.cli.match;

import static dev.hexbridge.cli.Text.percent;
import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** A pairing's results so far, from the first player's side. Games may report from any thread. */
final class Scoreboard {
  private final String first;
  private final String second;
  private final @Nullable Sprt sprt;
  private final List<Long> firstTimes = new ArrayList<>();
  private final List<Long> secondTimes = new ArrayList<>();
  private Tally total = new Tally(0, 0);
  private Tally asRed = new Tally(0, 0);
  private @Nullable Tally decidedAt;
  private int incidents;
  private int voids;

  Scoreboard(String first, String second, @Nullable Sprt sprt) {
    this.first = first;
    this.second = second;
    this.sprt = sprt;
  }

  /** Counts a game in which the first player began with a colour, and returns a line about it. */
  synchronized String add(GameOutcome outcome, Colour colour) {
    firstTimes.addAll(requireNonNull(outcome.thinking().get(colour)));
    secondTimes.addAll(requireNonNull(outcome.thinking().get(colour.opponent())));
    Colour winner = outcome.winner();
    String result = "void";
    if (winner == null) {
      voids++;
    } else {
      boolean won = outcome.game().startingColour(winner) == colour;
      total = total.after(won);
      asRed = colour == Colour.RED ? asRed.after(won) : asRed;
      result = (won ? first : second) + " wins as " + winner;
    }
    String incident = outcome.incident();
    incidents += incident == null ? 0 : 1;
    return "%s  %s after %s moves%s"
        .formatted(
            total, result, outcome.game().plyCount(), incident == null ? "" : ": " + incident);
  }

  /** Tells whether the sequential test has ended. Its first verdict stands. */
  synchronized boolean isDecided() {
    if (decidedAt == null && sprt != null && sprt.isDecided(total)) {
      decidedAt = total;
    }
    return decidedAt != null;
  }

  String title() {
    return first + " against " + second;
  }

  synchronized boolean hasGames() {
    return total.games() + voids > 0;
  }

  synchronized Tally total() {
    return total;
  }

  /** Sums up the nanoseconds that a player took for each move. */
  synchronized LongSummaryStatistics thinking(boolean ofFirst) {
    return (ofFirst ? firstTimes : secondTimes)
        .stream().mapToLong(time -> time).summaryStatistics();
  }

  synchronized void printBriefly(PrintWriter out) {
    printTally(out);
    printFaults(out);
  }

  synchronized void print(PrintWriter out) {
    if (!hasGames()) {
      return;
    }
    printTally(out);
    if (total.games() > 0) {
      String estimate = "%-7s%s, 95%% interval %s to %s%n";
      out.printf(
          estimate,
          "score",
          percent(total.score()),
          percent(total.lowest()),
          percent(total.highest()));
      out.printf(estimate, "Elo", elo(total.score()), elo(total.lowest()), elo(total.highest()));
    }
    printTimes(out, first, firstTimes);
    printTimes(out, second, secondTimes);
    printFaults(out);
    if (sprt != null) {
      out.println("SPRT   " + sprt.describe(decidedAt == null ? total : decidedAt));
    }
  }

  private void printTally(PrintWriter out) {
    Tally asBlue = new Tally(total.wins() - asRed.wins(), total.losses() - asRed.losses());
    out.printf("%s: %s (as red %s, as blue %s)%n", title(), total, asRed, asBlue);
  }

  private void printFaults(PrintWriter out) {
    if (incidents > 0) {
      out.printf(
          "faults games with a crash or a forfeit: %s, of which void: %s%n", incidents, voids);
    }
  }

  private static String elo(double score) {
    double elo = Tally.elo(score);
    return (elo < 0 ? "-" : "+") + (Double.isInfinite(elo) ? "inf" : Math.round(Math.abs(elo)));
  }

  private static void printTimes(PrintWriter out, String name, List<Long> nanos) {
    double[] millis = nanos.stream().mapToDouble(time -> time / 1e6).sorted().toArray();
    if (millis.length > 0) {
      out.printf(
          Locale.ROOT,
          "time   %s: mean %.2f ms, p99 %.2f ms, longest %.2f ms, over %d moves%n",
          name,
          nanos.stream().mapToLong(time -> time).sum() / 1e6 / millis.length,
          millis[(int) Math.ceil(0.99 * millis.length) - 1],
          millis[millis.length - 1],
          millis.length);
    }
  }
}
