package dev.hexbridge.training;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Plays games and learns from them. A run lives in one folder, may be stopped at any moment, and
 * goes on from the checkpoint there.
 */
public final class Training {
  /** How often each row is learnt from, on average. */
  private static final int REUSE = 4;

  /** Over this last part of its time a run takes ever smaller steps, so that the weights settle. */
  private static final double SETTLING_SHARE = 0.5;

  private static final double LEAST_PACE = 0.05;
  private static final int FIRST_ROWS = 300;

  /**
   * How to train.
   *
   * @param folder holds the checkpoint, the networks, the curve and the recent games
   * @param python the program that runs Python
   * @param learner the file {@code learner.py}, with the other programs beside it
   * @param growth the learner's options that grow the network
   * @param gpu whether a GPU runs the network, in self-play and in learning
   * @param threads the cores to use
   * @param time the wall time after which the generation in hand is the last
   * @param coreHours likewise, the processor time of the whole run, its earlier stretches included
   */
  public record Settings(
      Path folder,
      String python,
      Path learner,
      List<String> growth,
      boolean gpu,
      int threads,
      Duration time,
      double coreHours) {
    Path networkFile() {
      return folder.resolve("network.onnx");
    }

    /** Without a GPU, learning is a little under half of the work. */
    int learnerThreads() {
      return gpu ? 1 : Math.max(1, threads / 2);
    }

    double shareLeft(Duration elapsed, double coreMinutes) {
      return 1
          - Math.max(elapsed.toMillis() / (time.toMillis() + 1e-9), coreMinutes / 60 / coreHours);
    }
  }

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
    Files.createDirectories(settings.folder);
    RowFiles window = new RowFiles(settings.folder.resolve("rows"));
    Curve curve = new Curve(settings.folder, settings.networkFile());
    ExecutorService executor = Executors.newCachedThreadPool();
    try (Learner learner = new Learner(settings);
        Players players =
            settings.gpu
                ? new GpuPlayers(settings, new Curriculum(learner.resumedRows(), true), executor)
                : new CpuPlayers(settings, executor)) {
      long rows = learner.resumedRows();
      double coreMinutes = learner.resumedMinutes();
      for (boolean last = false; !last; ) {
        Curriculum curriculum = new Curriculum(rows, settings.gpu);
        // A run that resumes without its games would learn a few new ones by heart.
        long held = window.trim(curriculum.windowRows());
        boolean refilling = held < curriculum.leastWindowRows();
        int samples = refilling ? 0 : REUSE * curriculum.generationRows();
        // Until there are rows to measure its ranges on, the network is in fp32, and slow.
        long wanted = Math.min(curriculum.generationRows(), FIRST_ROWS + held);
        double left = settings.shareLeft(Duration.ofNanos(System.nanoTime() - start), coreMinutes);
        double pace = Math.clamp(left / SETTLING_SHARE, LEAST_PACE, 1);
        // The checkpoint counts the rows that are about to be made, so a resumed run follows them.
        CompletableFuture<Learner.Round> learning =
            learner.learn(rows + wanted, samples, pace, executor);
        List<Row> made = players.play(curriculum, wanted, learning);
        window.add(rows, made);
        rows += made.size();
        Learner.Round round = learning.join();
        coreMinutes = round.coreMinutes();
        last = left <= 0;
        // A point takes the cores minutes, for which a GPU would stand idle.
        if (!refilling && !settings.gpu && curve.isDue(rows)) {
          curve.addPoint(rows, coreMinutes);
        }
        listener.accept(
            new Progress(rows, coreMinutes, round.policyLoss(), round.valueLoss(), curve.elo()));
      }
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException pythonStopped) {
        throw pythonStopped.getCause();
      }
      throw e;
    } finally {
      executor.shutdownNow();
    }
  }
}
