package dev.hexbridge.neural.training;

import dev.hexbridge.neural.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Plays games and learns from them, by turns. A run lives in one folder, may be stopped at any
 * moment, and goes on from the checkpoint there.
 */
public final class Training {
  /** How often each row is learnt from, on average. */
  private static final int REUSE = 3;

  /** Over this last part of its time a run takes ever smaller steps, so that the weights settle. */
  private static final double SETTLING_SHARE = 0.7;

  private static final double LEAST_PACE = 0.05;

  /**
   * How to train.
   *
   * @param folder holds the checkpoint, the networks, the curve and the recent games
   * @param learner the command that starts {@code learner.py}
   * @param threads the cores to use
   * @param time the wall time after which the generation in hand is the last
   */
  public record Settings(Path folder, List<String> learner, int threads, Duration time) {}

  /**
   * Where a run stands after a generation.
   *
   * @param rows the training rows made since the run began
   * @param coreMinutes the processor time used since then
   * @param policyLoss the cross-entropy of the moves
   * @param valueLoss the cross-entropy of the values
   * @param elo the last point of the strength curve
   */
  public record Progress(
      long rows, double coreMinutes, double policyLoss, double valueLoss, double elo) {}

  private Training() {}

  /** Trains until the time is up. */
  public static void run(Settings settings, Consumer<Progress> listener) throws IOException {
    long start = System.nanoTime();
    Path network = Files.createDirectories(settings.folder).resolve("network.onnx");
    RowFiles window = new RowFiles(settings.folder.resolve("rows"));
    try (Learner learner = new Learner(settings)) {
      Curve curve = new Curve(settings.folder, network);
      long rows = learner.resumedRows();
      for (boolean last = false; !last; ) {
        double secondsBefore = processorSeconds();
        Curriculum curriculum = new Curriculum(rows);
        List<Row> made = play(network, curriculum, settings.threads);
        window.add(rows, made);
        rows += made.size();
        // A run that resumes without its games would learn a few new ones by heart.
        boolean refilling = window.trim(curriculum.windowRows()) < curriculum.windowRows() / 4;
        int samples = refilling ? 0 : REUSE * curriculum.generationRows();
        double left = 1 - (System.nanoTime() - start) / (settings.time.toNanos() + 1.0);
        double pace = Math.max(LEAST_PACE, Math.min(1, left / SETTLING_SHARE));
        Learner.Round round =
            learner.learn(rows, samples, pace, processorSeconds() - secondsBefore);
        last = left <= 0;
        if (last || curve.isDue(rows)) {
          curve.addPoint(rows, round.coreMinutes());
        }
        listener.accept(
            new Progress(
                rows, round.coreMinutes(), round.policyLoss(), round.valueLoss(), curve.elo()));
      }
    }
  }

  private static List<Row> play(Path file, Curriculum curriculum, int threads) {
    int rowsEach = curriculum.generationRows() / threads;
    try (Network network = Network.load(file)) {
      return new SplittableRandom()
          .longs(threads)
          .parallel()
          .mapToObj(seed -> SelfPlay.play(network, curriculum, rowsEach, seed))
          .flatMap(List::stream)
          .toList();
    }
  }

  private static double processorSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
  }
}
