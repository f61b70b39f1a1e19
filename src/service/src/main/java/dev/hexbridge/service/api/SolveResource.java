package dev.hexbridge.service.api;

import dev.hexbridge.answers.Situation;
import dev.hexbridge.answers.SolveAnswer;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Solution;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.service.Engines;
import dev.hexbridge.service.admission.JobKind;
import dev.hexbridge.service.admission.Timing.Pace;
import dev.hexbridge.service.request.LimitsReader;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Proves who wins. */
@Path("/solve")
public final class SolveResource {
  private static final List<String> FIELDS = LimitsReader.fieldsAnd("allMoves", "book", "explain");
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

  private final RequestDispatcher dispatcher;
  private final SearchRunner searches;
  private final Solver withBook;

  SolveResource(RequestDispatcher dispatcher, SearchRunner searches, Engines engines) {
    this.dispatcher = dispatcher;
    this.searches = searches;
    withBook = engines.solver();
  }

  @POST
  public CompletionStage<Response> solve(@Context RoutingContext http) {
    return dispatcher.answer(http, FIELDS, this::start);
  }

  private CompletionStage<Response> start(ParsedRequest call) {
    boolean allMoves = call.fields().flag("allMoves", false);
    Solver plain = call.fields().flag("book", true) ? withBook : withBook.withoutBook();
    Solver solver = call.fields().flag("explain", false) ? plain.explaining() : plain;
    Limits limits = searches.limits(call, DEFAULT_TIME);
    Game game = call.subject().game();
    return searches.run(
        call,
        JobKind.ANALYSIS,
        searches.analysisTiming(call, limits, Pace.PATIENT),
        lease -> {
          Situation situation = Situation.of(call.subject());
          Limits left = lease.bound(limits);
          Solution solution =
              allMoves ? solver.solveAllMoves(game, left) : solver.solve(game, left);
          searches.meters("solve").record(lease, solution.nodes(), solution.provenWinner());
          return SolveAnswer.of(solution, allMoves, situation, lease);
        });
  }
}
