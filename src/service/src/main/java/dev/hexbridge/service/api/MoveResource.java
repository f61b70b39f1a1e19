package dev.hexbridge.service.api;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.answers.MoveAnswer;
import dev.hexbridge.answers.Subject;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.service.Engines;
import dev.hexbridge.service.admission.JobKind;
import dev.hexbridge.service.admission.Timing;
import dev.hexbridge.service.admission.Timing.Pace;
import dev.hexbridge.service.request.Fields;
import dev.hexbridge.service.request.LimitsReader;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Chooses a move. */
@Path("/move")
public final class MoveResource {
  private static final List<String> FIELDS = LimitsReader.fieldsAnd("difficulty");

  private final RequestDispatcher dispatcher;
  private final SearchRunner searches;
  private final Engines engines;

  MoveResource(RequestDispatcher dispatcher, SearchRunner searches, Engines engines) {
    this.dispatcher = dispatcher;
    this.searches = searches;
    this.engines = engines;
  }

  @POST
  public CompletionStage<Response> move(@Context RoutingContext http) {
    return dispatcher.answer(http, FIELDS, this::start);
  }

  private CompletionStage<Response> start(ParsedRequest call) {
    Difficulty level = difficulty(call.fields());
    Limits limits = searches.limits(call, level.defaultTime());
    Subject subject = call.subject();
    if (subject.game().isOver()) {
      return RequestDispatcher.atOnce(MoveAnswer.none(subject));
    }
    Engine engine = engines.engine(level);
    return searches.run(
        call,
        isQuick(level) ? JobKind.QUICK : JobKind.MOVE,
        level == Level.EXPERT || level == Level.MASTER
            ? SearchRunner.thinkerTiming(call, limits)
            : new Timing(Pace.FIXED_WORK, limits.time()),
        lease -> {
          SearchResult result = engine.move(subject.game(), level, lease.bound(limits));
          SearchMeters meters = searches.meters(level);
          meters.record(lease, result.nodes(), result.provenWinner());
          meters.recordDepth(result.depth());
          return MoveAnswer.of(subject, result, lease);
        });
  }

  private static Difficulty difficulty(Fields fields) {
    if (fields.isText("difficulty")) {
      return requireNonNull(fields.text("difficulty", "Unknown difficulty", Difficulty::parse));
    }
    Long number = fields.integer("difficulty", 1, NumberedLevel.HIGHEST);
    return number == null ? Level.DEFAULT : new NumberedLevel(number.intValue());
  }

  private static boolean isQuick(Difficulty level) {
    return level instanceof NumberedLevel numbered ? numbered.isQuick() : level == Level.NORMAL;
  }
}
