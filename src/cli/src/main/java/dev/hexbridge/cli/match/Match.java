package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Has each pairing play each opening twice, with the colours exchanged. */
final class Match implements AutoCloseable {
  /** Follows a match, from the threads that play it. */
  interface Listener {
    /** Counts and returns a game that an earlier run played, or returns null. */
    @Nullable GameOutcome recall(Pairing pairing, int number);

    /** Takes a game. Each pairing's are numbered from 1. */
    void gameEnded(Pairing pairing, int number, GameOutcome outcome) throws IOException;

    /** Is asked before each pair of games. */
    boolean wantsToStop();
  }

  private final List<Pairing> pairings;
  private final Referee referee;
  private final List<Game> openings;
  private final long seed;
  private final AtomicLong nextTurn = new AtomicLong();
  private final List<Player> players = new CopyOnWriteArrayList<>();
  private volatile boolean closed;

  Match(List<Pairing> pairings, Referee referee, List<Game> openings, long seed) {
    this.pairings = List.copyOf(pairings);
    this.referee = referee;
    this.seed = seed;
    this.openings = List.copyOf(openings);
  }

  /** Plays so many pairs of games in each pairing, and returns at the end or the first fault. */
  void play(int pairs, int atOnce, Listener listener) throws IOException, InterruptedException {
    int workers = (int) Math.min(atOnce, (long) pairs * pairings.size());
    ExecutorService threads = Executors.newFixedThreadPool(workers);
    CompletionService<Boolean> finished = new ExecutorCompletionService<>(threads);
    for (int worker = 0; worker < workers; worker++) {
      var _ = finished.submit(() -> playPairs(pairs, listener));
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
    Map<PlayerSpec, Player> seated = new HashMap<>();
    while (!closed && !listener.wantsToStop()) {
      // The pairings take turns, so that a match that is cut short is still balanced.
      long turn = nextTurn.getAndIncrement();
      int pair = (int) (turn / pairings.size());
      if (pair >= pairs) {
        break;
      }
      playPair(pairings.get((int) (turn % pairings.size())), pair, seated, listener);
    }
    return true;
  }

  private void playPair(
      Pairing pairing, int pair, Map<PlayerSpec, Player> seated, Listener listener)
      throws IOException {
    Player first = seated.computeIfAbsent(pairing.first(), this::seat);
    Player second = seated.computeIfAbsent(pairing.second(), this::seat);
    Game opening = openings.get(pair % openings.size());
    // A game depends on its number alone, however the pairs are spread over the workers.
    SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + pair);
    for (int number = 2 * pair + 1; number <= 2 * pair + 2 && !closed; number++) {
      GameOutcome earlier = listener.recall(pairing, number);
      if (earlier != null) {
        Referee.skip(opening, earlier.game(), seeds);
        continue;
      }
      GameOutcome outcome =
          Pairing.firstPlayersStart(number) == Colour.RED
              ? referee.play(opening, first, second, seeds)
              : referee.play(opening, second, first, seeds);
      if (!closed) {
        listener.gameEnded(pairing, number, outcome);
      }
    }
  }

  private Player seat(PlayerSpec spec) {
    Player player = spec.players().get();
    players.add(player);
    return player;
  }
}
