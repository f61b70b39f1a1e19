package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.response.Response;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad input gets a problem document that names its cause. */
class ErrorsIT {
  private final RunningService service = RunningService.shared();

  @AfterEach
  void logsNothingOfIt() {
    assertThat(service.log()).doesNotContain("ERROR", "Exception");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /move     | ``                                           |            | must be a JSON object
          /move     | {'size': 7                                   |            | stops before its end
          /move     | {size: 7}                                    |            | line 1, column
          /move     | {'size': 7} {}                               |            | goes on after
          /move     | {'size': 7, 'size': 9}                       | size       | given twice
          /move     | {'size': 7, 'dificulty': 'hard'}             | dificulty  | difficulty
          /move     | {'size': 7, 'difficulty': 'easy'}            | difficulty | normal, hard, expert
          /move     | {'size': 7, 'difficulty': 0}                 | difficulty | from 1 to 20
          /move     | {'size': 7, 'difficulty': 21}                | difficulty | from 1 to 20
          /move     | {'size': 7, 'difficulty': 2.5}               | difficulty | a whole number
          /move     | {'size': '7'}                                | size       | a whole number
          /move     | {'size': 7.5}                                | size       | a whole number
          /move     | {'size': 1e99}                               | size       | from 1 to 32
          /move     | {'size': 7, 'timeMs': 30001}                 | timeMs     | from 1 to 30000
          /move     | {'size': 7, 'swapRule': 1}                   | swapRule   | true or false
          /move     | {'size': 7, 'moves': ['a1', 2]}              | moves[1]   | a string
          /move     | {'size': 7, 'moves': ['a1', 'a1']}           | moves[1]   | Move 2, a1, is on an occupied
          /move     | {'size': 7, 'moves': 'a1', 'then': 'b1 h1'}  | then[1]    | off the 7x7 board
          /move     | {'size': 7, 'moves': 'a1 resign b2'}         | moves[2]   | after a resignation
          /move     | {'width': 3, 'height': 2, 'moves': 'a1 swap'} | moves[1]  | use swap-sides
          /move     | {'moves': 'a1'}                              | size       | Give a position
          /move     | {'width': 3}                                 | height     | Add height
          /move     | {'size': 3, 'moves': [], 'board': ['.']}     |            | not both
          /move     | {'size': 3, 'ply': 1}                        | ply        | only with game
          /evaluate | {'board': ['..', '.']}                       | board      | Row 2 has 1 cells
          /evaluate | {'board': ['RR', '..']}                      | toMove     | Add toMove
          /evaluate | {'board': ['RB', '..'], 'swapRule': true}    | toMove     | Add toMove
          /evaluate | {'board': ['R.', '..'], 'swapRule': true}    | canSwap    | swap of sides
          /evaluate | {'game': '(;GM[1]SZ[19])'}                   | game       | Go
          /evaluate | {'game': '#3,a1', 'ply': 2}                  | ply        | from 0 to 1
          /convert  | {'size': 3}                                  | to         | Add to
          /convert  | {'size': 3, 'to': 'sgf', 'branch': true}     | branch     | only with game
          /convert  | {'game': '#3', 'to': 'moves', 'branch': true} | branch    | Only SGF
          /convert  | {'board': ['R.', '..'], 'to': 'moves'}       | to         | set-up
          """)
  void namesTheFault(String path, String request, String field, String detail) {
    service
        .post(path, request)
        .then()
        .statusCode(400)
        .body("field", equalTo(field), "detail", containsString(detail));
  }

  @Test
  void aTitleOfOurOwnHasAType() {
    service
        .post("/move", "{'size': 1, 'moves': 'b1'}")
        .then()
        .body("type", equalTo("urn:hexbridge:problem:illegal-move"));
    service
        .post("/moves", "{}")
        .then()
        .body("type", equalTo("about:blank"), "title", equalTo("Not Found"));
  }

  @Test
  void namesTheHeaderToSend() {
    service
        .request()
        .formParam("size", 7)
        .post("/move")
        .then()
        .statusCode(415)
        .body("detail", containsString("Content-Type: application/json"));
  }

  @Test
  void refusesABodyOverOneMebibyte() throws IOException {
    String body = " ".repeat(1 << 20) + "{}";
    service.post("/evaluate", body).then().statusCode(413);
    try (RawClient client = new RawClient(service.port())) {
      client.send("POST /evaluate HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n");
      client.send("%x\r\n%s\r\n0\r\n\r\n".formatted(body.length(), body));
      assertThat(client.readLine()).contains("413");
    }
  }

  @Test
  void refusesDeepNesting() {
    service.post("/evaluate", "{'moves': " + "[".repeat(100_000)).then().statusCode(400);
  }

  @Test
  void answersWrongPathsAndMethodsWithProblems() {
    service.request().get("/move").then().statusCode(405).header("Allow", "POST");
    service.post("/moves", "{}").then().statusCode(404).contentType("application/problem+json");
  }

  @Test
  void mistypedRequestsNeverShowTheServicesInsides() {
    List<String> requests =
        List.of(
            "{'size':5,'moves':['c3','swap'],'then':'b2','swapRule':true,'maxNodes':9,'seed':3}",
            "{'board':['..R','.B.','...'],'toMove':'red','difficulty':'hard','timeMs':9}",
            "{'game':'(;GM[11]SZ[4:3]AB[a1];W[b2]C[x])','ply':1,'difficulty':'normal'}");
    String typos = "'[]{}:,\\-09ez. \u00e9";
    Random random = new Random(1);
    for (int round = 0; round < 90; round++) {
      StringBuilder request = new StringBuilder(requests.get(round % requests.size()));
      request.setCharAt(
          random.nextInt(request.length()), typos.charAt(random.nextInt(typos.length())));
      Response answer = service.post("/move", request.toString());
      assertThat(answer.statusCode()).as(request.toString()).isIn(200, 400);
      assertThat(answer.asString()).doesNotContain("java.", "jackson", "Exception");
    }
  }
}
