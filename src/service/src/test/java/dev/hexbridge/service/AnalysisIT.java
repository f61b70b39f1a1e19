package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.aMapWithSize;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Solving, analysis and review. */
class AnalysisIT {
  private final RunningService service = RunningService.shared();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'size': 1, 'moves': 'a1'}       | red  | connected
          {'size': 25}                     | red  | strategy-stealing
          {'size': 25, 'swapRule': true}   | blue | strategy-stealing
          {'width': 24, 'height': 25}      | blue | pairing
          {'board': ['R...', 'R.B.', 'R...', '..BB'], 'toMove': 'red', 'maxNodes': 9999} | red | search
          {'size': 6, 'moves': 'a1'}       | blue | book
          {'size': 4, 'moves': 'a1', 'book': false, 'maxNodes': 9999} | blue | search
          """)
  void namesTheWinnerAndTheMethod(String request, String winner, String method) {
    ask("/solve", request)
        .body("provenWinner", equalTo(winner), "method", equalTo(method))
        .body("winningMoves", nullValue());
  }

  @Test
  void sortsEveryMove() {
    ask("/solve", "{'size': 3, 'allMoves': true, 'maxNodes': 9999}")
        .body("winningMoves", containsInAnyOrder("c1", "a2", "b2", "c2", "a3"))
        .body("losingMoves", hasSize(4), "unknownMoves", empty());
  }

  @Test
  void claimsNothingWhenTheLimitsRunOut() {
    ask("/solve", "{'size': 11, 'moves': 'a2', 'maxNodes': 5}")
        .body("provenWinner", nullValue(), "move", nullValue(), "method", nullValue())
        .body("search.stoppedBy", equalTo("nodes"));
  }

  @Test
  void analysesAPosition() {
    double evaluations = service.metric("hexbridge_network_evaluations_total");
    ask("/analyze", "{'size': 11, 'moves': 'c3', 'candidates': 3, 'maxNodes': 50}")
        .body("candidates", hasSize(3), "policy", aMapWithSize(120));
    assertThat(service.metric("hexbridge_network_evaluations_total")).isGreaterThan(evaluations);
  }

  @Test
  void findsTheMoveThatLostTheGame() {
    ask("/review", "{'size': 3, 'moves': 'a1 b2', 'maxNodes': 2000}")
        .body("moves.move", contains("a1", "b2"), "moves.player", contains("red", "blue"))
        .body("moves.grade", contains("blunder", "good"), "moves[0].provenWinner", equalTo("blue"));
  }

  @Test
  void blamesNothingThatDependsOnARuleThatTheRecordLeavesOpen() {
    ask("/review", "{'game': '(;SZ[3];B[a1];W[b2])'}")
        .body("moves.grade", contains("good", "good"));
    ask("/review", "{'game': '(;SZ[3]RU[no swap];B[a1];W[b2])'}")
        .body("moves.grade", contains("blunder", "good"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/solve", "/analyze", "/review"})
  void takesAFinishedGame(String path) {
    ask(path, "{'size': 2, 'moves': 'b1 a1 a2 b2', 'timeMs': 100}").body("winner", equalTo("red"));
  }

  @ParameterizedTest
  @CsvSource({"/analyze, AnalyzeAnswer", "/review, ReviewAnswer"})
  void streamsUpdatesAndThenOneResult(String path, String schema) {
    Response answer = stream(path, "{\"size\": 11, \"moves\": \"c3 f6\", \"timeMs\": 300}");
    List<String> events = List.of(answer.asString().split("\n\n"));
    assertThat(answer.contentType()).isEqualTo("text/event-stream");
    assertThat(events.subList(0, events.size() - 1))
        .isNotEmpty()
        .allMatch(event -> event.startsWith("event: update\ndata: "));
    assertThat(events.getLast()).startsWith("event: result\ndata: ");
    for (String event : events) {
      String data = event.substring(event.indexOf('{'));
      assertThat(Contract.faults("#/components/schemas/" + schema, data)).isEmpty();
    }
  }

  @Test
  void aBadRequestForAStreamIsAPlainProblem() {
    stream("/analyze", "{\"size\": 0}").then().statusCode(400).body("field", equalTo("size"));
  }

  private ValidatableResponse ask(String path, String request) {
    return service.post(path, request).then().statusCode(200);
  }

  private Response stream(String path, String json) {
    return service
        .request()
        .accept("text/event-stream")
        .contentType("application/json")
        .body(json)
        .post(path);
  }
}
