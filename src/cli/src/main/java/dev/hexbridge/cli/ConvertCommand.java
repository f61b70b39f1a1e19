package dev.hexbridge.cli;

import dev.hexbridge.answers.ConvertAnswer;
import dev.hexbridge.cli.BatchOptions.Layout;
import dev.hexbridge.cli.GameTask.Result;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "convert", description = "Write games in another format.", sortOptions = false)
final class ConvertCommand implements Callable<Integer> {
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
  @Mixin SavingBatchOptions batch = new SavingBatchOptions();

  @Override
  public Integer call() throws InterruptedException {
    if (branch && format != RecordFormat.SGF) {
      throw new InvalidInputException("Only SGF holds a branch. Leave --to out.");
    }
    Layout layout = format == RecordFormat.SGF ? Layout.SGF : Layout.LINE;
    return batch.print(position, position.records(), layout, (game, progress) -> convert(game));
  }

  private Result convert(ChosenGame game) {
    String text = Records.write(branch ? game.recordWithBranch() : game.record(), format);
    return new Result(() -> text, times -> new ConvertAnswer(text, game.situation()));
  }
}
