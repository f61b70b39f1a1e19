package dev.hexbridge.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.training.Training;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "train",
    description = "Train the master level's network by self-play. It may be stopped at any time.",
    sortOptions = false)
final class TrainCommand implements Callable<Integer> {
  @Spec CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "FOLDER", description = "Holds the run, which goes on if it has begun.")
  Path folder = Path.of("");

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "Stop after this long (default 60, unless --core-hours is given).")
  @Nullable Integer minutes;

  @Option(
      names = "--core-hours",
      paramLabel = "N",
      description = "Stop once the whole run has used this much processor time.")
  @Nullable Double coreHours;

  @Option(names = "--threads", paramLabel = "N", description = "Cores to use (default all).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--gpu", description = "Run the network on an NVIDIA GPU, to play and to learn.")
  boolean gpu;

  @Option(names = "--blocks", paramLabel = "N", description = "Grow the network to this depth.")
  @Nullable Integer blocks;

  @Option(names = "--channels", paramLabel = "N", description = "Grow the network to this width.")
  @Nullable Integer channels;

  @Option(
      names = "--python",
      paramLabel = "PROGRAM",
      description = "A Python with src/training/environment.yml (default ${DEFAULT-VALUE}).")
  String python = "python3";

  @Option(
      names = "--learner",
      paramLabel = "FILE",
      description = "The learning program (default ${DEFAULT-VALUE}).")
  Path learner = Path.of("src", "training", "learner.py");

  @Override
  public Integer call() throws IOException {
    Duration time =
        Duration.ofMinutes(requireNonNullElse(minutes, coreHours == null ? 60 : Integer.MAX_VALUE));
    double hours = requireNonNullElse(coreHours, Double.POSITIVE_INFINITY);
    if (time.isNegative() || !(hours > 0) || threads < 1) {
      throw new InvalidInputException(
          "--minutes must be 0 or more, and --core-hours and --threads more than 0.");
    }
    if (!Files.isRegularFile(learner)) {
      throw new InvalidInputException(
          "There is no " + learner + ". Run this in a clone of Hexbridge, or give --learner.");
    }
    List<String> growth = new ArrayList<>();
    if (blocks != null) {
      growth.add("--blocks=" + blocks);
    }
    if (channels != null) {
      growth.add("--channels=" + channels);
    }
    PrintWriter out = command.commandLine().getOut();
    out.println("        rows  core-minutes  policy loss  value loss    Elo");
    Training.run(
        new Training.Settings(folder, python, learner, growth, gpu, threads, time, hours),
        now ->
            out.printf(
                Locale.ROOT,
                "%,12d  %12.1f  %11.3f  %10.3f  %5.0f%n",
                now.rows(),
                now.coreMinutes(),
                now.policyLoss(),
                now.valueLoss(),
                now.elo()));
    out.println("The network is " + folder.resolve("network.onnx") + ".");
    return ExitCode.OK;
  }
}
