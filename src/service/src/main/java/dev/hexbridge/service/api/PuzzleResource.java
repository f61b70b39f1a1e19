package dev.hexbridge.service.api;

import static java.util.Objects.requireNonNullElse;

import dev.hexbridge.answers.PuzzleAnswer;
import dev.hexbridge.core.engine.Puzzle;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.engine.PuzzleSetter;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.service.Engines;
import dev.hexbridge.service.admission.BusyException;
import dev.hexbridge.service.http.BufferedRequest;
import dev.hexbridge.service.request.BadRequest;
import dev.hexbridge.service.request.Fields;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Sets a puzzle. */
@Path("/puzzle")
public final class PuzzleResource {
  private static final List<String> FIELDS = List.of("size", "seed", "difficulty");

  private final RequestDispatcher dispatcher;
  private final SearchRunner searches;
  private final Engines engines;

  PuzzleResource(RequestDispatcher dispatcher, SearchRunner searches, Engines engines) {
    this.dispatcher = dispatcher;
    this.searches = searches;
    this.engines = engines;
  }

  @POST
  public CompletionStage<Response> puzzle(@Context RoutingContext http) {
    return dispatcher.answerFields(http, FIELDS, this::start);
  }

  private CompletionStage<Response> start(BufferedRequest request, Fields fields) {
    long asked = fields.integer("size", Long.MIN_VALUE, Long.MAX_VALUE, PuzzleSetter.DEFAULT_SIDE);
    int side = BadRequest.blaming("size", "Out of range", () -> PuzzleSetter.board(asked)).width();
    long seed = fields.integer("seed", Long.MIN_VALUE, Long.MAX_VALUE, PuzzleSetter.freshSeed());
    Rating difficulty =
        requireNonNullElse(
            fields.text("difficulty", "Unknown difficulty", Rating::parse), Rating.DEFAULT);
    PuzzleSetter setter = engines.puzzleSetter();
    return searches.runToItsEnd(
        request,
        lease -> {
          Puzzle puzzle = setter.set(side, difficulty, lease.bound(Limits.none().withSeed(seed)));
          if (puzzle == null) {
            searches.meters("puzzle").record(lease, 0, null);
            throw new BusyException("The puzzle was not found in time. Try again shortly.");
          }
          searches.meters("puzzle").record(lease, puzzle.nodes(), puzzle.position().toMove());
          return PuzzleAnswer.of(puzzle);
        });
  }
}
