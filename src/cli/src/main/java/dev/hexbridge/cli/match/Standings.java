package dev.hexbridge.cli.match;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.cli.Text;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every pairing's results so far and, for more than two players, their ratings. */
final class Standings {
  private final List<PlayerSpec> players;
  private final Map<Pairing, Scoreboard> scoreboards = new LinkedHashMap<>();

  Standings(List<PlayerSpec> players, List<Pairing> pairings, @Nullable Sprt sprt) {
    this.players = players;
    for (Pairing pairing : pairings) {
      scoreboards.put(
          pairing, new Scoreboard(pairing.first().name(), pairing.second().name(), sprt));
    }
  }

  Scoreboard of(Pairing pairing) {
    return requireNonNull(scoreboards.get(pairing));
  }

  boolean isRoundRobin() {
    return players.size() > 2;
  }

  /** Tells whether a sequential test has ended. */
  boolean isDecided() {
    return scoreboards.values().stream().allMatch(Scoreboard::isDecided);
  }

  void print(PrintWriter out) {
    if (!isRoundRobin()) {
      scoreboards.values().forEach(scoreboard -> scoreboard.print(out));
    } else if (scoreboards.values().stream().anyMatch(Scoreboard::hasGames)) {
      scoreboards.values().forEach(scoreboard -> scoreboard.printBriefly(out));
      out.println();
      printTable(out);
    }
  }

  private void printTable(PrintWriter out) {
    Ratings ratings =
        new Ratings(players.size(), scoreboards.keySet().stream().map(this::result).toList());
    int width = players.stream().mapToInt(player -> player.name().length()).reduce(6, Math::max);
    String row = "%-" + width + "s %6s %6s %6s %7s %9s%n";
    out.printf(row, "player", "Elo", "95%", "games", "score", "ms/move");
    IntStream.range(0, players.size())
        .boxed()
        .sorted(Comparator.comparingDouble(player -> -ratings.elo(player)))
        .forEach(player -> printRow(out, row, player, ratings));
  }

  private void printRow(PrintWriter out, String row, int index, Ratings ratings) {
    PlayerSpec player = players.get(index);
    Tally tally = new Tally(0, 0);
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    for (Pairing pairing : scoreboards.keySet()) {
      boolean isFirst = pairing.first().equals(player);
      if (isFirst || pairing.second().equals(player)) {
        Tally total = of(pairing).total();
        tally = tally.plus(isFirst ? total : total.reversed());
        nanos.combine(of(pairing).thinking(isFirst));
      }
    }
    out.printf(
        row,
        player.name(),
        Math.round(ratings.elo(index)),
        "+-" + Math.round(ratings.margin(index)),
        tally.games(),
        tally.games() == 0 ? "-" : Text.percent(tally.score()),
        nanos.getCount() == 0 ? "-" : String.format(Locale.ROOT, "%.2f", nanos.getAverage() / 1e6));
  }

  private Ratings.Result result(Pairing pairing) {
    return new Ratings.Result(
        players.indexOf(pairing.first()), players.indexOf(pairing.second()), of(pairing).total());
  }
}
