package dev.hexbridge.cli.gtp;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.core.engine.Analysis.Candidate;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** The two ways to write an analysis as one line. Chances are the mover's. */
enum InfoFormat {
  KATA("kata") {
    @Override
    String figures(double chance, double prior) {
      double utility = 2 * chance - 1;
      return String.format(
          Locale.ROOT,
          "utility %.6f winrate %.6f scoreMean 0 scoreStdev 0 scoreLead 0 prior %.6f"
              + " lcb %.6f utilityLcb %.6f",
          utility,
          chance,
          prior,
          chance,
          utility);
    }
  },
  LEELA("lz") {
    @Override
    String figures(double chance, double prior) {
      long winrate = Math.round(10_000 * chance);
      return "winrate %s prior %s lcb %s".formatted(winrate, Math.round(10_000 * prior), winrate);
    }
  };

  /**
   * Controllers trust whichever result has the most visits, and wait for a number of them. A proof
   * takes few and ends the search, so it is given this many more.
   */
  private static final long VISITS_OF_A_PROOF = 1_000_000;

  final String prefix;

  InfoFormat(String prefix) {
    this.prefix = prefix;
  }

  abstract String figures(double chance, double prior);

  String line(Analysis analysis, StreamOptions options, Function<Move, String> names) {
    Colour mover = options.mover;
    List<Candidate> candidates =
        analysis.candidates().isEmpty() ? List.of(finished(analysis)) : analysis.candidates();
    StringJoiner line = new StringJoiner(" ");
    for (int order = 0; order < Math.min(options.maxMoves, candidates.size()); order++) {
      Candidate move = candidates.get(order);
      boolean proof = move.provenWinner() == mover || (order == 0 && move.provenWinner() != null);
      double red = move.redWinProbability();
      line.add(
          "info move %s visits %s %s order %s pv %s"
              .formatted(
                  names.apply(move.move()),
                  Math.max(1, move.visits()) + (proof ? VISITS_OF_A_PROOF : 0),
                  figures(
                      mover == Colour.RED ? red : 1 - red,
                      analysis.policy().getOrDefault(move.move(), 0.0)),
                  order,
                  move.pv().stream().map(names).collect(joining(" "))));
    }
    return line.toString();
  }

  /** A controller that goes through a game waits for a line on the last position too. */
  private static Candidate finished(Analysis analysis) {
    return new Candidate(
        Action.PASS,
        analysis.redWinProbability(),
        analysis.provenWinner(),
        0,
        List.of(Action.PASS));
  }
}
