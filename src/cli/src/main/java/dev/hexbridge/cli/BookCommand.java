package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.search.proof.BookMaker;
import dev.hexbridge.core.search.proof.ProofLog;
import dev.hexbridge.core.search.proof.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "book",
    description = "Make the solver's opening book. The defaults give the one that is shipped.",
    showDefaultValues = true,
    sortOptions = false)
final class BookCommand implements Callable<Integer> {
  private static final long TABLE_BYTES = 256L << 20;

  @Spec CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "FILE", description = "Where to write the book.")
  Path file = Path.of("book.bin");

  @Option(names = "--max-side", paramLabel = "N", description = "The largest board.")
  int maxSide = Book.MAX_SIDE;

  @Option(
      names = "--max-deep-side",
      paramLabel = "N",
      description = "The largest board that gets more than its first moves.")
  int maxDeepSide = 7;

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "Include every position this many moves into a game.")
  int plies = 2;

  @Option(
      names = "--slow-nodes",
      paramLabel = "N",
      description = "Include every move from a position that took this many nodes.")
  long slowNodes = 20_000;

  @Mixin ProofFileOption save = new ProofFileOption();

  @Override
  public Integer call() throws IOException {
    if (maxSide < 1 || maxSide > Book.MAX_SIDE) {
      throw new InvalidInputException(
          "--max-side runs from 1 to " + Book.MAX_SIDE + ", not " + maxSide + ".");
    }
    if (!Files.isDirectory(file.toAbsolutePath().resolveSibling(""))) {
      throw new InvalidInputException("The folder of " + file + " does not exist.");
    }
    Book book;
    try (ProgressLine line = new ProgressLine(command);
        ProofLog log = save.file == null ? null : ProofLog.open(save.file, TABLE_BYTES / 2)) {
      book =
          BookMaker.make(
              new BookMaker.Scope(maxSide, maxDeepSide, plies, slowNodes),
              new Resources(TABLE_BYTES).withLog(log),
              solved -> line.showOrLog("Solved " + solved));
    }
    Files.write(file, book.toBytes());
    command.commandLine().getOut().println("Wrote " + book.size() + " positions to " + file + ".");
    return ExitCode.OK;
  }
}
