package dev.hexbridge.service.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.service.Engines;
import dev.hexbridge.service.admission.Lane;
import dev.hexbridge.service.admission.Turn;
import dev.hexbridge.service.answer.MoveAnswer;
import dev.hexbridge.service.request.LimitsReader;
import dev.hexbridge.service.request.Subject;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;

/** Chooses a move. */
@Startup
@Path("/move")
public final class MoveResource {
  private static final List<String> FIELDS = LimitsReader.fieldsAnd("difficulty");

  private final Calls calls;
  private final Searches searches;
  private final Engines engines;
  private final Map<Level, SearchMeters> meters = new EnumMap<>(Level.class);

  MoveResource(Calls calls, Searches searches, Engines engines, MeterRegistry registry) {
    this.calls = calls;
    this.searches = searches;
    this.engines = engines;
    for (Level level : Level.values()) {
      meters.put(level, new SearchMeters(registry, "move", level.toString()));
    }
  }

  @POST
  public CompletionStage<Response> move(@Context RoutingContext http) {
    return calls.answer(http, FIELDS, this::start);
  }

  private CompletionStage<Response> start(Call call) {
    Level level =
        requireNonNullElse(
            call.fields().text("difficulty", "Unknown difficulty", Level::parse), Level.DEFAULT);
    Limits limits = searches.limits(call, level.defaultTime());
    Subject subject = call.subject();
    if (subject.game().isOver()) {
      return Calls.atOnce(MoveAnswer.none(subject));
    }
    Lane lane = level == Level.NORMAL ? Lane.QUICK : Lane.MOVE;
    boolean fixedDepth = level == Level.NORMAL || level == Level.HARD;
    return searches.run(
        call, lane, limits, fixedDepth, turn -> search(subject, level, limits, turn));
  }

  private MoveAnswer search(Subject subject, Level level, Limits limits, Turn turn) {
    SearchResult result = engines.engine().move(subject.game(), level, turn.bound(limits));
    SearchMeters levelMeters = requireNonNull(meters.get(level));
    levelMeters.record(turn, result.nodes(), result.provenWinner());
    levelMeters.recordDepth(result.depth());
    return MoveAnswer.of(subject, result, turn);
  }
}
