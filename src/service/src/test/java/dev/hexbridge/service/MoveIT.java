package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;
import static org.hamcrest.Matchers.startsWith;

import dev.hexbridge.core.engine.Level;
import io.restassured.response.ValidatableResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveIT {
  private final RunningService service = RunningService.shared();

  @ParameterizedTest
  @EnumSource
  void completesItsChainAndDescribesThePositionAfter(Level level) {
    move("{'size': 3, 'moves': 'a1 b1 a2 b2', 'difficulty': '%s'}".formatted(level.name()))
        .body("move", equalTo("a3"), "player", equalTo("red"), "search.pv[0]", equalTo("a3"))
        .body("winner", equalTo("red"), "winningPath", contains("a1", "a2", "a3"));
    move("{'size': 3, 'moves': 'b1 a2 c1 b2 a1', 'difficulty': '%s'}".formatted(level))
        .body("move", equalTo("c2"), "player", equalTo("blue"));
  }

  @ParameterizedTest
  @EnumSource
  void repeatsItselfWithASeed(Level level) {
    String request = "{'size': 9, 'moves': 'c3', 'difficulty': '%s', 'maxNodes': 40, 'seed': 5}";
    String first = move(request.formatted(level)).extract().path("move");
    move(request.formatted(level)).body("move", equalTo(first));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 15, 16, 20})
  void aNumberedLevelTakesAWinAndIsCountedByItsNumber(int level) {
    move("{'size': 3, 'moves': 'a1 b1 a2 b2', 'difficulty': %d}".formatted(level))
        .body("move", equalTo("a3"), "winner", equalTo("red"));
    assertThat(service.metric("hexbridge_search_nodes_count{difficulty=\"" + level + "\""))
        .isPositive();
  }

  @Test
  void aFinishedGameHasNoMove() {
    move("{'size': 1, 'moves': 'a1'}").body("move", nullValue(), "winner", equalTo("red"));
  }

  @Test
  void swapsOnlyAStrongOpening() {
    String request = "{'size': 13, 'moves': '%s', 'swapRule': true, 'difficulty': 'hard'}";
    move(request.formatted("g7"))
        .body("move", equalTo("swap-pieces"), "player", equalTo("blue"))
        .body("position.toMove", equalTo("red"));
    move(request.formatted("a1")).body("move", not(startsWith("swap")));
  }

  @Test
  void saysWhichLimitStoppedIt() {
    move("{'size': 19, 'moves': 'c3', 'maxNodes': 500}").body("search.stoppedBy", equalTo("nodes"));
    move("{'size': 19, 'moves': 'c3', 'timeMs': 50}").body("search.stoppedBy", equalTo("time"));
  }

  @Test
  void countsSearchesByDifficulty() {
    String hard = "{difficulty=\"hard\"";
    double nodes = service.metric("hexbridge_search_nodes_sum" + hard);
    double depth = service.metric("hexbridge_search_depth_sum" + hard);
    double searches = service.metric("hexbridge_search_time_seconds_count" + hard);
    int visited = move("{'size': 7, 'difficulty': 'hard'}").extract().path("search.nodes");
    assertThat(service.metric("hexbridge_search_nodes_sum" + hard)).isEqualTo(nodes + visited);
    assertThat(service.metric("hexbridge_search_depth_sum" + hard)).isEqualTo(depth + 2);
    assertThat(service.metric("hexbridge_search_time_seconds_count" + hard))
        .isEqualTo(searches + 1);
  }

  private ValidatableResponse move(String request) {
    return service.post("/move", request).then().statusCode(200);
  }
}
