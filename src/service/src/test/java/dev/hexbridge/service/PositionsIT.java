package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The three forms of a position, and what every answer says of it. */
class PositionsIT {
  private final RunningService service = RunningService.shared();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'size': 2}                                                     | ../..       | red
          {'width': 3, 'height': 1, 'moves': ['B1'], 'board': null}       | .R.         | blue
          {'size': 3, 'moves': '1. b1 2. a2', 'then': 'pass c3'}          | .R./B../..B | red
          {'size': 3, 'moves': ['b1', 'swap']}                            | .../B../... | red
          {'size': 3, 'moves': ['b1', 'swap-sides']}                      | .R./.../... | blue
          {'board': ['r .', ' . .']}                                      | R./..       | blue
          {'board': ['B.', '..']}                                         | B./..       | red
          {'board': ['RR', '..'], 'toMove': 'Black', 'then': ['a2']}      | RR/R.       | blue
          {'board': ['.R', '..'], 'swapRule': true, 'canSwap': true, 'then': 'swap'} | ../B. | red
          {'game': '(;GM[11]SZ[2];B[a1];W[b1];B[b2])', 'ply': 1, 'then': 'a2'} | R./B.  | red
          {'game': 'https://hexworld.org/board/#2,a1,b1'}                 | R./..       | blue
          {'game': 'a1b1', 'size': 2}                                     | RB/..       | red
          """)
  void readsEveryForm(String request, String board, String toMove) {
    JsonPath answer = evaluate(request).extract().jsonPath();
    assertThat(String.join("/", answer.<String>getList("position.board"))).isEqualTo(board);
    assertThat(answer.getString("position.toMove")).isEqualTo(toMove);
  }

  @Test
  void measuresDistancesAndBridges() {
    evaluate("{'size': 4, 'moves': 'b2 a4 c3'}")
        .body("evaluation.red.distance", equalTo(3), "evaluation.blue.distance", equalTo(3))
        .body("evaluation.score", equalTo(0))
        .body("evaluation.red.bridges[0].ends", contains("b2", "c3"))
        .body("evaluation.red.bridges[0].carrier", containsInAnyOrder("c2", "b3"));
  }

  @Test
  void keepsNothingFromTheRequestBefore() {
    evaluate("{'size': 4, 'moves': 'a1 d1 a2 d2 a3 d3 a4 d4'}")
        .body("winner", equalTo("red"), "winningPath", contains("a1", "a2", "a3", "a4"))
        .body("evaluation.score", nullValue(), "evaluation.blue.distance", nullValue());
    evaluate("{'size': 5, 'moves': 'a1 d1 a2 d2 a3 d3 a4 d4'}").body("winner", nullValue());
  }

  @Test
  void aResignationHasAWinnerButNoChain() {
    evaluate("{'size': 4, 'moves': 'a1 resign'}")
        .body("winner", equalTo("red"), "winningPath", nullValue());
  }

  @Test
  void reportsTheStateOfTheSwap() {
    evaluate("{'size': 4, 'moves': 'a1', 'swapRule': true}")
        .body("position.canSwap", equalTo(true));
    evaluate("{'size': 4, 'moves': 'a1 swap-sides', 'swapRule': true}")
        .body("position.canSwap", equalTo(false), "position.sidesSwapped", equalTo(true));
  }

  @Test
  void returnsTheWholeRecordWhateverThePly() {
    evaluate("{'game': '(;GM[11]SZ[3]PB[\\u68cb <b>]AB[c3];B[a1]C[Why?];W[b2])', 'ply': 0}")
        .body("record.players.red", equalTo("\u68cb <b>"), "record.plies", equalTo(2))
        .body("record.setup.board", contains("...", "...", "..R"))
        .body("record.moves.move", contains("a1", "b2"))
        .body("record.moves.player", contains("red", "blue"))
        .body("record.moves[0].comment", equalTo("Why?"));
  }

  @Test
  void readsARecordOfNearlyAMebibyte() {
    String comment = "x".repeat(1_000_000);
    evaluate("{'game': '(;GM[11]SZ[3];B[a1]C[" + comment + "])'}").body("record.plies", equalTo(1));
  }

  @Test
  void convertsBetweenFormats() {
    String link = "{'game': '#5,b1:sc3d2', 'to': '%s'}";
    String sgf = service.post("/convert", link.formatted("SGF")).path("text");
    assertThat(sgf).startsWith("(;").contains("B[b1]");
    service
        .post("/convert", link.formatted("moves"))
        .then()
        .body("text", equalTo("b1 swap-pieces c3 d2"));
    service
        .post("/convert", "{'size': 5, 'moves': 'b1 swap', 'to': 'hexworld'}")
        .then()
        .body("text", containsString(",b1:s"));
  }

  @Test
  void aForfeitIsAMoveOfItsOwn() {
    evaluate("{'game': '#5,a1:fw'}")
        .body("winner", equalTo("red"), "record.moves.move", contains("a1", "forfeit"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', null, , false, SZ[5]",
    "'', false, , false, SZ[5]RU[no swap]",
    "RU[swap], null, true, true, SZ[5]RU[swap]",
    "RU[swap], false, true, false, SZ[5]RU[no swap]",
    "RU[no swap], true, false, true, SZ[5]RU[swap]"
  })
  void theRequestsPieRuleOutranksTheRecords(
      String rule, String asked, Boolean recorded, boolean canSwap, String written) {
    String request =
        "{'game': '(;GM[11]SZ[5]%s;B[c3])', 'swapRule': %s, 'to': 'sgf'}".formatted(rule, asked);
    service
        .post("/convert", request)
        .then()
        .body("record.swapRule", equalTo(recorded), "position.canSwap", equalTo(canSwap))
        .body("text", containsString(written + "\n"));
  }

  @Test
  void namesThePlayersByTheColoursHeldInThePosition() {
    String request = "{'game': '(;GM[11]PB[Ann]PW[Bo];B[f6];W[swap-sides])', 'ply': %s}";
    evaluate(request.formatted(1)).body("record.players.red", equalTo("Ann"));
    evaluate(request.formatted(2)).body("record.players.red", equalTo("Bo"));
  }

  @Test
  void writesAVariationAsABranchOfTheWholeRecord() {
    service
        .post(
            "/convert",
            "{'game': '(;GM[11]EV[Cup];B[a1];W[b1]C[x])', 'ply': 1, 'then': 'c1', 'to': 'sgf', 'branch': true}")
        .then()
        .body("text", containsString("EV[Cup]\n;B[a1](;W[b1]C[x])(;W[c1]))"));
  }

  private ValidatableResponse evaluate(String request) {
    return service.post("/evaluate", request).then().statusCode(200);
  }
}
