package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.response.Response;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationsIT {
  private final RunningService service = RunningService.shared();

  @Test
  void explainsOnlyWhenAsked() {
    service
        .post("/solve", "{'size': 5, 'moves': 'c3', 'explain': true, 'maxNodes': 100000}")
        .then()
        .body("connections.name", contains("ziggurat", "ziggurat"))
        .body("connections.from", contains("top", "c3"))
        .body("carrier", hasSize(16), "mustplay", empty());
    service
        .post("/solve", "{'size': 5, 'moves': 'c3'}")
        .then()
        .body("line", nullValue(), "mustplay", nullValue(), "captured", nullValue());
  }

  @Test
  void givesTheFilledCellsWhereNothingIsProven() {
    service
        .post("/solve", "{'size': 11, 'moves': 'c2', 'explain': true, 'maxNodes': 1}")
        .then()
        .body("line", nullValue(), "carrier", nullValue(), "captured.red", hasItems("c1", "d1"));
  }

  @Test
  void aPuzzleComesAgainFromItsSeedAndHasOneWinningMove() {
    Response drawn = service.post("/puzzle", "{'size': 5, 'difficulty': 'EASY'}");
    String again = "{'size': 5, 'difficulty': 'easy', 'seed': " + drawn.path("seed") + "}";
    assertThat(service.post("/puzzle", again).asString()).isEqualTo(drawn.asString());
    List<String> rows = drawn.path("position.board");
    String solve =
        "{'board': ['%s'], 'allMoves': true, 'maxNodes': 100000}"
            .formatted(String.join("', '", rows));
    service
        .post("/solve", solve)
        .then()
        .body("winningMoves", contains(drawn.<String>path("solution")), "unknownMoves", empty());
  }

  @Test
  void aPuzzlesBadFieldIsNamed() {
    service.post("/puzzle", "{'size': 10}").then().statusCode(400).body("field", equalTo("size"));
    service
        .post("/puzzle", "{'difficulty': 'expert'}")
        .then()
        .statusCode(400)
        .body("field", equalTo("difficulty"));
  }
}
