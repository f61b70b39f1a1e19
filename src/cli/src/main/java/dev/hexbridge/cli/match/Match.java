package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Plays each opening twice, with the players' colours exchanged. */
final class Match implements AutoCloseable {
  /** Follows a match, from the threads that play it. */
  interface Audience {
    /** Takes a game, numbered from 1, in which the first player had a colour. */
    void watch(int number, Outcome outcome, Colour colour) throws IOException;

    /** Is asked before each pair of games. */
    boolean hasSeenEnough();
  }

  private final Entrant first;
  private final Entrant second;
  private final Referee referee;
  private final List<Game> openings;
  private final long seed;
  private final AtomicInteger nextPair = new AtomicInteger();
  private final List<Player> seated = new CopyOnWriteArrayList<>();
  private volatile boolean closed;

  Match(Entrant first, Entrant second, Referee referee, Size size, long seed) {
    this.first = first;
    this.second = second;
    this.referee = referee;
    this.seed = seed;
    openings = Openings.shuffled(size, seed);
  }

  /** Plays some pairs of games, several at once, and returns at the end or at the first fault. */
  void play(int pairs, int atOnce, Audience audience) throws IOException, InterruptedException {
    int tables = Math.min(atOnce, pairs);
    ExecutorService threads = Executors.newFixedThreadPool(tables);
    CompletionService<Boolean> finished = new ExecutorCompletionService<>(threads);
    for (int table = 0; table < tables; table++) {
      var unused = finished.submit(() -> playAtOneTable(pairs, audience));
    }
    try {
      for (int table = 0; table < tables; table++) {
        finished.take().get();
      }
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof IOException fault) {
        throw fault;
      }
      throw new IllegalStateException(failure.getCause());
    } finally {
      threads.shutdownNow();
    }
  }

  /** Ends the players' programs. Games that are still running do not count. */
  @Override
  public void close() {
    closed = true;
    try {
      for (Player player : seated) {
        player.close();
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(
          "Cannot clean up after a player: " + fault.getMessage(), fault);
    }
  }

  private boolean playAtOneTable(int pairs, Audience audience) throws IOException {
    Player one = first.players().get();
    Player other = second.players().get();
    seated.addAll(List.of(one, other));
    while (!closed && !audience.hasSeenEnough()) {
      int pair = nextPair.getAndIncrement();
      if (pair >= pairs) {
        break;
      }
      Game opening = openings.get(pair % openings.size());
      // A game depends on its number alone, however the pairs are spread over the tables.
      SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + pair);
      Outcome asRed = referee.play(opening, one, other, seeds);
      report(audience, 2 * pair + 1, asRed, Colour.RED);
      Outcome asBlue = referee.play(opening, other, one, seeds);
      report(audience, 2 * pair + 2, asBlue, Colour.BLUE);
    }
    return true;
  }

  private void report(Audience audience, int number, Outcome outcome, Colour colour)
      throws IOException {
    if (!closed) {
      audience.watch(number, outcome, colour);
    }
  }
}
