package dev.hexbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.Records;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzlesCommandTest {
  @Test
  void writesTheSamePuzzlesAsSgfAndJsonWithAnyNumberOfJobs() {
    GameCollection sgf =
        Records.readAll(Run.of("puzzles", "-s5", "-c3", "--seed=4", "--jobs=1").output(), null);
    List<JsonNode> json =
        Run.of("puzzles", "-s5", "-c3", "--seed=4", "--jobs=3", "--json")
            .output()
            .lines()
            .map(JsonLines::read)
            .toList();
    assertThat(json).hasSize(sgf.count()).hasSize(3);
    for (int index = 0; index < json.size(); index++) {
      GameRecord record = sgf.game(index + 1);
      JsonNode puzzle = json.get(index);
      assertThat(puzzle.at("/position/board"))
          .map(JsonNode::asText)
          .isEqualTo(record.setup().rows());
      assertThat(puzzle.get("solution").asText())
          .isEqualTo(record.moves().getFirst().move().toString());
      assertThat(record.game().winner()).isEqualTo(record.setup().toMove());
      assertThat(record.comment()).contains("medium", "Seed: " + puzzle.get("seed"));
    }
  }

  @Test
  void refusesWhatItCannotSet() {
    assertThat(Run.of("puzzles", "--size", "10").refusal()).contains("5 to 9, or 11");
    assertThat(Run.of("puzzles", "--difficulty", "expert").refusal()).contains("easy, medium");
    assertThat(Run.of("puzzles", "--count", "0").refusal()).contains("--count");
  }
}
