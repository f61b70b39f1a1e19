package dev.hexbridge.training;

import dev.hexbridge.core.board.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;

/**
 * Plays thousands of games at once, with the searches on the cores and the network on a GPU. The
 * games never pause: each new network takes them over where they stand.
 */
final class GpuPlayers implements Players {
  /** While some threads wait for the GPU, the others keep the cores busy. */
  private static final double THREADS_PER_CORE = 1.4;

  /** With some to spare, a free thread finds a batch of the size that is due. */
  private static final double BATCHES_PER_THREAD = 1.4;

  /** A batch's next step. The earliest goes first, so each size gets its share of the steps. */
  private record Turn(GameBatch games, double due, double interval) {}

  private final Queue<Turn> turns =
      new PriorityBlockingQueue<>(1, Comparator.comparingDouble(Turn::due));
  private final GpuNetwork network;
  private final CompletableFuture<?>[] threads;
  private List<Row> rows = new ArrayList<>();
  private volatile int visits;
  private volatile boolean closed;

  GpuPlayers(Training.Settings settings, Curriculum curriculum, Executor executor)
      throws IOException {
    Map<Size, Double> games = Curriculum.gpuSizes();
    network = new GpuNetwork(settings, games.keySet());
    visits = curriculum.visits();
    int threadCount = (int) Math.ceil(THREADS_PER_CORE * settings.threads());
    double allSteps = games.entrySet().stream().mapToDouble(GpuPlayers::steps).sum();
    SplittableRandom random = new SplittableRandom();
    for (Map.Entry<Size, Double> entry : games.entrySet()) {
      Size size = entry.getKey();
      double share = steps(entry) / allSteps;
      int batches = (int) Math.ceil(share * BATCHES_PER_THREAD * threadCount);
      for (int made = 0; made < batches; made++) {
        GameBatch batch =
            new GameBatch(network, size, GpuNetwork.capacity(size), random.nextLong());
        turns.add(new Turn(batch, 0, batches / share));
      }
    }
    threads =
        Stream.generate(() -> CompletableFuture.runAsync(this::takeTurns, executor))
            .limit(threadCount)
            .toArray(CompletableFuture<?>[]::new);
  }

  /** The length of a game grows with its board's area. */
  private static double steps(Map.Entry<Size, Double> games) {
    return games.getValue() * games.getKey().area() / GpuNetwork.capacity(games.getKey());
  }

  private void takeTurns() {
    try {
      while (!closed) {
        Turn turn = turns.remove();
        add(turn.games.step(visits));
        turns.add(new Turn(turn.games, turn.due + turn.interval, turn.interval));
      }
    } finally {
      stop();
    }
  }

  private synchronized void add(List<Row> made) {
    rows.addAll(made);
    notifyAll();
  }

  private synchronized void stop() {
    closed = true;
    notifyAll();
  }

  @Override
  public List<Row> play(Curriculum curriculum, long wantedRows, CompletableFuture<?> learning)
      throws IOException {
    visits = curriculum.visits();
    learning.join();
    List<Row> made = take(wantedRows);
    if (closed) {
      CompletableFuture.allOf(threads).join();
    }
    return made;
  }

  private synchronized List<Row> take(long wantedRows) throws IOException {
    try {
      while (rows.size() < wantedRows && !closed) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Training was interrupted.", e);
    }
    List<Row> made = rows;
    rows = new ArrayList<>();
    return made;
  }

  @Override
  public void close() throws IOException {
    stop();
    CompletableFuture.allOf(threads).exceptionally(reportedByPlay -> null).join();
    network.close();
  }
}
