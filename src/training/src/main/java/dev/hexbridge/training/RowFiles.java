package dev.hexbridge.training;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.groupingBy;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.mcts.InputPlanes;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The window of recent rows: a folder with one file for each generation and size of board. */
final class RowFiles {
  /** The ending names the layout of a row, so that files in another are never misread. */
  private static final Pattern NAME = Pattern.compile("\\d+-(\\d+)x(\\d+)\\.rows2");

  private static final int BUFFER_BYTES = 1 << 20;

  private final Path folder;

  RowFiles(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  /** Stores a generation under the number of rows made before it. */
  void add(long rowsBefore, List<Row> rows) throws IOException {
    ThreadLocal<InputPlanes> inputPlanes = ThreadLocal.withInitial(InputPlanes::new);
    Path partial = folder.resolve("partial");
    Map<Size, List<Row>> bySize = rows.stream().collect(groupingBy(row -> row.view().size()));
    for (Map.Entry<Size, List<Row>> group : bySize.entrySet()) {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(partial), BUFFER_BYTES)) {
        for (byte[] row :
            group.getValue().parallelStream().map(row -> row.encode(inputPlanes.get())).toList()) {
          out.write(row);
        }
      }
      String name = String.format(Locale.ROOT, "%012d-%s.rows2", rowsBefore, group.getKey());
      Files.move(partial, folder.resolve(name), ATOMIC_MOVE);
    }
  }

  /** Deletes the oldest files once the newer ones fill the window, and returns the rows left. */
  long trim(int windowRows) throws IOException {
    long kept = 0;
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        if (!name.matches()) {
          continue;
        }
        if (kept >= windowRows) {
          Files.delete(file);
        } else {
          Size size = new Size(Integer.parseInt(name.group(1)), Integer.parseInt(name.group(2)));
          kept += Files.size(file) / Row.length(size);
        }
      }
    }
    return kept;
  }
}
