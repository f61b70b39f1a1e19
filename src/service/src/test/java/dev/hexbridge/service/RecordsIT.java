package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Collections and trees, as a client with no parser uses them. */
class RecordsIT {
  private static final String GOLEM =
      "(;FF[4]EV[null]PB[Ann]PW[Bo]SZ[5]RE[B]GC[ game #7];W[cc];B[resign])\n\n";
  private static final String TREE =
      "(;GM[11]SZ[5]DT[2026-01-02]XY[z];B[c3]TR[c3](;W[d2];B[b2])(;W[b4]C[Idea.])(;W[c3]))";

  private final RunningService service = RunningService.shared();

  @Test
  void listsALargeCollectionAroundABadGameAndPicksFromIt() {
    String text = "Ann\n\n" + GOLEM.repeat(2_000) + "(;FF[4]PB[Cu\n" + TREE + "\n" + GOLEM;
    post("/games", Map.of("game", text))
        .body("games", hasSize(2_003))
        .body("games[2000].error", containsString("Line 4003"))
        .body("games[2002].heading.players.blue", equalTo("Bo"))
        .body("games[2002].heading.result", equalTo("red"))
        .body("games[2002].heading.event", nullValue())
        .body("games[2002].heading.title", equalTo("game #7"));
    post("/evaluate", Map.of("game", GOLEM + TREE, "gameNumber", 2))
        .body("record.games", equalTo(2), "record.date", equalTo("2026-01-02"));
    post("/games", Map.of("game", "(;C[])".repeat(20_001)))
        .body("title", equalTo("Too many games"));
  }

  @Test
  void editsATreeAndKeepsTheRest() {
    ValidatableResponse added =
        post("/tree", Map.of("game", TREE, "node", 4, "then", "a4 b3", "comment", "So ]"))
            .body("node", equalTo(6), "position.board[3]", equalTo("RB..."))
            .body("nodes.parent", contains(null, 0, 1, 2, 1, 4, 5, 1))
            .body("nodes[4].comment", equalTo("Idea."), "record.plies", equalTo(3));
    String text = added.extract().path("text");
    assertThat(text).contains("XY[z]", "TR[c3]", "(;W[b4]C[Idea.];B[a4];W[b3]C[So \\]])(;W[c3])");
    post("/convert", Map.of("game", text, "node", 6, "to", "moves"))
        .body("text", equalTo("c3 b4 a4 b3"));
    post("/review", Map.of("game", text, "node", 6, "maxNodes", 20))
        .body("moves.move", contains("c3", "b4", "a4", "b3"));
    post("/tree", Map.of("game", text, "node", 5, "delete", true))
        .body("node", equalTo(4), "position.board[3]", equalTo(".B..."))
        .body("text", equalTo(post("/tree", Map.of("game", TREE)).extract().path("text")));
  }

  @Test
  void aLinkKeepsItsMovesAheadAndMayHaveNoSgf() {
    post("/tree", Map.of("game", "#5,a1,b1"))
        .body("node", equalTo(1), "text", containsString("W[b1]"));
    post("/tree", Map.of("game", "#5x3,a1:s")).body("nodes", hasSize(3), "text", nullValue());
  }

  @Test
  void aReviewHasLinesAndTheEmptyBoardASwapMap() {
    List<String> line =
        post("/review", Map.of("size", 3, "moves", "a1 c2 a2 b2 c1", "maxNodes", 500))
            .extract()
            .path("moves[4].bestLine");
    assertThat(line).containsExactly("a3");
    post("/analyze", Map.of("size", 2, "maxNodes", 200))
        .body(
            "swapMap.a1.provenWinner", equalTo("blue"), "swapMap.b1.provenWinner", equalTo("red"));
    post("/analyze", Map.of("size", 2, "moves", "a1", "maxNodes", 9)).body("swapMap", nullValue());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /move     | {'game': '(;B[a1])(;B[a2])'}                  | gameNumber | holds 2 games. Choose one with gameNumber
          /move     | {'game': '(;B[a1])(;B[a2])', 'gameNumber': 3} | gameNumber | from 1 to 2
          /move     | {'size': 3, 'gameNumber': 1}                  | gameNumber | only with game
          /evaluate | {'game': '#3,a1', 'node': 2}                  | node       | from 0 to 1
          /evaluate | {'game': '#3,a1', 'node': 1, 'ply': 1}        | node       | not both
          /evaluate | {'game': '(;B[a1](;)(;W[a1]))', 'node': 2}    | node       | occupied
          /tree     | {'game': '#3,a1', 'delete': true}             | delete     | main line
          /tree     | {'game': '#3', 'delete': true, 'then': 'a1'}  | delete     | neither
          /tree     | {'size': 3}                                   | game       | Add game
          /games    | {}                                            | game       | Add game
          """)
  void saysWhatIsWrong(String path, String request, String field, String detail) {
    service
        .post(path, request)
        .then()
        .statusCode(400)
        .body("field", equalTo(field), "detail", containsString(detail));
  }

  private ValidatableResponse post(String path, Map<String, Object> body) {
    return service.request().contentType("application/json").body(body).post(path).then();
  }
}
