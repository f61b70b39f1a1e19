package dev.hexbridge.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the solver keeps its proofs: a mixin. */
final class ProofFileOption {
  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Keep the proofs there. The same command then goes on after a stop or a crash.")
  @Nullable Path file;
}
