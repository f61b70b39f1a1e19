package dev.hexbridge.service.api;

import dev.hexbridge.answers.GamesAnswer;
import dev.hexbridge.answers.RecordSummary;
import dev.hexbridge.answers.Situation;
import dev.hexbridge.answers.Subject;
import dev.hexbridge.answers.TreeAnswer;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordCursor;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.service.request.BadRequest;
import dev.hexbridge.service.request.Fields;
import dev.hexbridge.service.request.SentRecord;
import dev.hexbridge.service.request.SubjectReader;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists a text's games, and shows and edits one game's tree, for clients with no parser. */
@Path("/")
public final class RecordsResource {
  private static final List<String> GAMES_FIELDS = List.of("game", "size", "width", "height");
  private static final List<String> TREE_FIELDS = SubjectReader.fieldsAnd("comment", "delete");

  /**
   * Twice what the largest body holds of real games. A list of mere brackets would be far longer.
   */
  private static final int MOST_LISTED = 20_000;

  private final RequestDispatcher dispatcher;

  RecordsResource(RequestDispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  @POST
  @Path("/games")
  public CompletionStage<Response> games(@Context RoutingContext http) {
    return dispatcher.answerFields(
        http, GAMES_FIELDS, (request, fields) -> RequestDispatcher.atOnce(list(fields)));
  }

  @POST
  @Path("/tree")
  public CompletionStage<Response> tree(@Context RoutingContext http) {
    return dispatcher.answerWithRecord(
        http, TREE_FIELDS, (call, sent) -> RequestDispatcher.atOnce(edit(call, required(sent))));
  }

  private static GamesAnswer list(Fields fields) {
    GameCollection games = required(SubjectReader.collection(fields));
    if (games.count() > MOST_LISTED) {
      throw new BadRequest(
          "Too many games",
          "game",
          "The text holds %s games, and at most %s are listed. Send it in parts."
              .formatted(games.count(), MOST_LISTED));
    }
    return GamesAnswer.of(games);
  }

  private static TreeAnswer edit(ParsedRequest call, SentRecord sent) {
    Fields fields = call.fields();
    Subject subject = call.subject();
    Boolean swapRule = fields.flag("swapRule");
    GameRecord ruled = swapRule == null ? sent.record() : sent.record().withSwapRule(swapRule);
    RecordCursor cursor = ruled.cursor(SubjectReader.node(fields, ruled));
    Game game = subject.game();
    String comment = fields.text("comment", "Unreadable comment", Function.identity());
    if (fields.flag("delete", false)) {
      if (comment != null || fields.has("then")) {
        throw new BadRequest(
            "Conflicting fields", "delete", "delete goes with neither then nor comment.");
      }
      cursor = BadRequest.blaming("delete", "Cannot delete", cursor::deleted);
      game = cursor.game().withSwapRule(game.swapRule());
    } else {
      cursor = cursor.after(game);
      cursor = comment == null ? cursor : cursor.withComment(comment);
    }
    GameRecord record = cursor.record();
    boolean boardTurns = !record.game().size().equals(record.setup().size());
    return new TreeAnswer(
        record.nodes(),
        cursor.number(),
        boardTurns ? null : Records.write(record, RecordFormat.SGF),
        Situation.of(
            new Subject(game, RecordSummary.of(record, sent.games()), subject.swapRule())));
  }

  private static <T> T required(@Nullable T fromGame) {
    if (fromGame == null) {
      throw new BadRequest("Missing field", "game", "Add game, with a record's text or a link.");
    }
    return fromGame;
  }
}
