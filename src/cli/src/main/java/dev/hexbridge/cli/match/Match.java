package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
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
  interface Listener {
    /** Takes a game, numbered from 1, in which the first player began with a colour. */
    void gameEnded(int number, GameOutcome outcome, Colour colour) throws IOException;

    /** Is asked before each pair of games. */
    boolean wantsToStop();
  }

  private final PlayerSpec first;
  private final PlayerSpec second;
  private final Referee referee;
  private final List<Game> openings;
  private final long seed;
  private final AtomicInteger nextPair = new AtomicInteger();
  private final List<Player> players = new CopyOnWriteArrayList<>();
  private volatile boolean closed;

  Match(PlayerSpec first, PlayerSpec second, Referee referee, List<Game> openings, long seed) {
    this.first = first;
    this.second = second;
    this.referee = referee;
    this.seed = seed;
    this.openings = List.copyOf(openings);
  }

  /** Plays some pairs of games, several at once, and returns at the end or at the first fault. */
  void play(int pairs, int atOnce, Listener listener) throws IOException, InterruptedException {
    int workers = Math.min(atOnce, pairs);
    ExecutorService threads = Executors.newFixedThreadPool(workers);
    CompletionService<Boolean> finished = new ExecutorCompletionService<>(threads);
    for (int worker = 0; worker < workers; worker++) {
      var unused = finished.submit(() -> playPairs(pairs, listener));
    }
    try {
      for (int worker = 0; worker < workers; worker++) {
        finished.take().get();
      }
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof IOException fault) {
        throw fault;
      }
      if (failure.getCause() instanceof RuntimeException fault) {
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
      for (Player player : players) {
        player.close();
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(
          "Cannot clean up after a player: " + fault.getMessage(), fault);
    }
  }

  private boolean playPairs(int pairs, Listener listener) throws IOException {
    Player one = first.players().get();
    Player other = second.players().get();
    players.addAll(List.of(one, other));
    while (!closed && !listener.wantsToStop()) {
      int pair = nextPair.getAndIncrement();
      if (pair >= pairs) {
        break;
      }
      Game opening = openings.get(pair % openings.size());
      // A game depends on its number alone, however the pairs are spread over the workers.
      SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + pair);
      GameOutcome asRed = referee.play(opening, one, other, seeds);
      report(listener, 2 * pair + 1, asRed, Colour.RED);
      GameOutcome asBlue = referee.play(opening, other, one, seeds);
      report(listener, 2 * pair + 2, asBlue, Colour.BLUE);
    }
    return true;
  }

  private void report(Listener listener, int number, GameOutcome outcome, Colour colour)
      throws IOException {
    if (!closed) {
      listener.gameEnded(number, outcome, colour);
    }
  }
}
