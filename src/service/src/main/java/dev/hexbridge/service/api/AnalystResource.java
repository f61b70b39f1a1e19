package dev.hexbridge.service.api;

import dev.hexbridge.answers.AnalyzeAnswer;
import dev.hexbridge.answers.ReviewAnswer;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Review;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import dev.hexbridge.service.Engines;
import dev.hexbridge.service.admission.Timing.Pace;
import dev.hexbridge.service.request.LimitsReader;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Analyses a position or reviews a game, with progress for a client that asks for events. */
@Path("/")
public final class AnalystResource {
  private static final List<String> ANALYZE_FIELDS = LimitsReader.fieldsAnd("candidates");
  private static final List<String> REVIEW_FIELDS = LimitsReader.fieldsAnd();
  private static final int DEFAULT_CANDIDATES = 5;
  private static final int MOST_CANDIDATES = Size.MAX * Size.MAX;

  private final RequestDispatcher dispatcher;
  private final SearchRunner searches;
  private final Engines engines;

  AnalystResource(RequestDispatcher dispatcher, SearchRunner searches, Engines engines) {
    this.dispatcher = dispatcher;
    this.searches = searches;
    this.engines = engines;
  }

  @POST
  @Path("/analyze")
  public CompletionStage<Response> analyze(@Context RoutingContext http) {
    return dispatcher.answer(http, ANALYZE_FIELDS, this::startAnalysis);
  }

  @POST
  @Path("/review")
  public CompletionStage<Response> review(@Context RoutingContext http) {
    return dispatcher.answer(http, REVIEW_FIELDS, this::startReview);
  }

  private CompletionStage<Response> startAnalysis(ParsedRequest call) {
    int candidates =
        (int) call.fields().integer("candidates", 1, MOST_CANDIDATES, DEFAULT_CANDIDATES);
    Limits limits = searches.limits(call, RequestedLimits.ANALYSIS_TIME);
    Analyst analyst = engines.analyst();
    Game game = call.subject().game();
    SearchMeters meters = searches.meters("analyze");
    return searches.<Analysis>stream(
        call,
        limits,
        searches.analysisTiming(call, limits, Pace.STRETCHED),
        (left, progress) -> analyst.analyze(game, candidates, left, progress),
        (lease, analysis) -> meters.record(lease, analysis.nodes(), analysis.provenWinner()),
        AnalyzeAnswer::of);
  }

  private CompletionStage<Response> startReview(ParsedRequest call) {
    Game game = call.subject().game();
    Limits limits =
        Analyst.reviewLimits(game.size(), searches.limits(call, RequestedLimits.REVIEW_TIME));
    Analyst analyst = engines.analyst();
    SearchMeters meters = searches.meters("review");
    return searches.<Review>stream(
        call,
        limits,
        searches.analysisTiming(call, limits, Pace.PATIENT),
        (left, progress) -> analyst.review(game, call.subject().knownSwapRule(), left, progress),
        (lease, review) -> meters.record(lease, review.nodes(), null),
        ReviewAnswer::of);
  }
}
