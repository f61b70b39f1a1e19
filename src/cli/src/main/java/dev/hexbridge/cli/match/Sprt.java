package dev.hexbridge.cli.match;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Wald's sequential test between two leads in Elo, wrong 5% of the time either way. */
record Sprt(int low, int high) {
  private static final double BOUND = Math.log(0.95 / 0.05);
  private static final Pattern LEADS = Pattern.compile("([+-]?\\d{1,3}) *, *([+-]?\\d{1,3})");

  static Sprt parse(String text) {
    Matcher leads = LEADS.matcher(text.strip());
    if (!leads.matches() || Integer.parseInt(leads.group(1)) >= Integer.parseInt(leads.group(2))) {
      throw new InvalidInputException(
          "--sprt takes two leads in Elo, the lower first, such as 0,30; not " + quote(text) + ".");
    }
    return new Sprt(Integer.parseInt(leads.group(1)), Integer.parseInt(leads.group(2)));
  }

  double logLikelihoodRatio(Tally tally) {
    double weak = Tally.expectedScore(low);
    double strong = Tally.expectedScore(high);
    return tally.wins() * Math.log(strong / weak)
        + tally.losses() * Math.log((1 - strong) / (1 - weak));
  }

  boolean isDecided(Tally tally) {
    return Math.abs(logLikelihoodRatio(tally)) >= BOUND;
  }

  String describe(Tally tally) {
    double ratio = logLikelihoodRatio(tally);
    String verdict =
        !isDecided(tally)
            ? "undecided"
            : ratio > 0
                ? "passed, %s Elo rather than %s".formatted(high, low)
                : "failed, %s Elo rather than %s".formatted(low, high);
    return String.format(
        Locale.ROOT, "%s (log-likelihood ratio %.2f, bounds +-%.2f)", verdict, ratio, BOUND);
  }
}
