package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertSameGame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** Checks real files from other programs, which keep their licences outside the repository. */
class SharedRecordsTest {
  private static final Path FOLDER =
      Path.of(System.getProperty("hexbridge.records", "../../../shared/records"));

  @Test
  void everyFileGivesItsStatedPositionAndIsWrittenWhole() throws IOException {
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
      String file = expected.getFirst();
      Size size = file.endsWith(".txt") ? Size.square(Integer.parseInt(expected.get(1))) : null;
      String text = Records.decode(Files.readAllBytes(FOLDER.resolve(file)));
      GameRecord record = Records.read(text, size);
      Position position = record.game().position();
      String sgf = Records.write(record, RecordFormat.SGF);
      assertSameGame(Records.read(sgf, null).game(), record.game());
      if (file.endsWith("sgf")) {
        assertThat(outline(SgfParser.tree(sgf, true)))
            .as(file)
            .isEqualTo(outline(SgfParser.tree(text, !file.endsWith(".hsgf"))));
      }
      assertThat(expected)
          .containsExactly(
              file,
              String.valueOf(position.size().width()),
              position.toMove().toString(),
              Objects.toString(position.connected(), "-"),
              String.join("/", position.rows()));
    }
  }

  /** Returns a tree's shape, with the values that the writer does not spell in its own way. */
  private static List<Object> outline(SgfNode node) {
    List<Object> outline = new ArrayList<>();
    node.values().stream()
        .filter(value -> !value.property().matches("B|W|FF|GM|CA|AP|SZ|RU|RE"))
        .forEach(value -> outline.add(value.property() + "=" + value.text()));
    node.children().forEach(child -> outline.add(outline(child)));
    return outline;
  }
}
