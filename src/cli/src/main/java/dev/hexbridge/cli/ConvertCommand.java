package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "convert", description = "Write a game in another format.", sortOptions = false)
final class ConvertCommand implements Runnable {
  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES} (default ${DEFAULT-VALUE}).")
  RecordFormat format = RecordFormat.SGF;

  @Option(
      names = "--branch",
      description = "Write the whole record as SGF, with --then as a variation at --ply.")
  boolean branch;

  @Mixin PositionOptions position = new PositionOptions();

  @Override
  public void run() {
    if (branch && format != RecordFormat.SGF) {
      throw new InvalidInputException("Only SGF holds a branch. Leave --to out.");
    }
    GameRecord record = branch ? position.recordWithBranch() : position.record();
    command.commandLine().getOut().println(Records.write(record, format).strip());
  }
}
