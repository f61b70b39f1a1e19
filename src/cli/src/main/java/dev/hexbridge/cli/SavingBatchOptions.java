package dev.hexbridge.cli;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.InvalidInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Runs a command's task on games whose results may be kept, to resume from: a mixin. */
final class SavingBatchOptions extends BatchOptions {
  /** These choose games, or change how the work is done or summed up, but no game's result. */
  private static final Set<String> NOT_TERMS =
      Set.of("--jobs", "--save", "--json", "--player", "--page", "--game-number");

  @Option(
      names = "--save",
      paramLabel = "FOLDER",
      description = "Also keep each game's result there. The same command then resumes.")
  @Nullable File saveFolder;

  @Override
  @Nullable SavedResults saved(PositionOptions position, Layout layout) {
    if (saveFolder == null) {
      return null;
    }
    Path target = saveFolder.toPath().toAbsolutePath().normalize();
    for (File folder : position.folders()) {
      if (target.startsWith(folder.toPath().toAbsolutePath().normalize())) {
        throw new InvalidInputException(
            "The next run would take the results in %s for games. Save them outside %s."
                .formatted(saveFolder, folder));
      }
    }
    String terms =
        command.commandLine().getParseResult().matchedOptions().stream()
            .filter(option -> !NOT_TERMS.contains(option.longestName()))
            .map(option -> option.longestName() + "=" + term(option.getValue()))
            .sorted()
            .collect(joining(" ", Version.number() + " " + command.name() + " ", ""));
    return new SavedResults(saveFolder, terms, layout.extension);
  }

  /** Training writes each new network under the same name. */
  private static String term(Object value) {
    return value instanceof Path file
        ? file + "@" + file.toFile().lastModified()
        : value.toString();
  }
}
