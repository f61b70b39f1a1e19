package dev.hexbridge.core.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** Checks real files from other programs, which keep their licences outside the repository. */
class SharedRecordsTest {
  private static final Path FOLDER =
      Path.of(System.getProperty("hexbridge.records", "../../../shared/records"));

  @Test
  void everyFileGivesItsStatedPosition() throws IOException {
    Path table = FOLDER.resolve("expected.tsv");
    if (!Files.exists(table)) {
      System.out.println(
          "Skipped the real records: there is no " + table.toAbsolutePath().normalize());
    }
    assumeTrue(Files.exists(table));
    List<String> lines = Files.readAllLines(table);
    assertThat(lines).hasSizeGreaterThan(1);
    for (String line : lines.subList(1, lines.size())) {
      List<String> expected = List.of(line.split("\t", -1)).subList(0, 5);
      String file = expected.get(0);
      Size size = file.endsWith(".txt") ? Size.square(Integer.parseInt(expected.get(1))) : null;
      Position position =
          Records.read(Files.readString(FOLDER.resolve(file)), size).game().position();
      assertThat(expected)
          .containsExactly(
              file,
              String.valueOf(position.size().width()),
              position.toMove().toString(),
              Objects.toString(position.connected(), "-"),
              String.join("/", position.rows()));
    }
  }
}
