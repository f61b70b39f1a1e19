package dev.hexbridge.service.api;

import dev.hexbridge.answers.ConvertAnswer;
import dev.hexbridge.answers.Situation;
import dev.hexbridge.answers.Subject;
import dev.hexbridge.core.board.Game;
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
import org.jspecify.annotations.Nullable;

/** Writes a game as SGF, as a HexWorld link or as a list of moves. */
@Path("/convert")
public final class ConvertResource {
  private static final List<String> FIELDS = SubjectReader.fieldsAnd("to", "branch");

  private final RequestDispatcher dispatcher;

  ConvertResource(RequestDispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  @POST
  public CompletionStage<Response> convert(@Context RoutingContext http) {
    return dispatcher.answerWithRecord(
        http, FIELDS, (call, sent) -> RequestDispatcher.atOnce(write(call, sent)));
  }

  private static ConvertAnswer write(ParsedRequest call, @Nullable SentRecord sent) {
    RecordFormat format = call.fields().text("to", "Unknown format", RecordFormat::parse);
    if (format == null) {
      throw new BadRequest("Missing field", "to", "Add to, with sgf, hexworld or moves.");
    }
    GameRecord record = record(call, sent, asBranch(call.fields(), format));
    String text = BadRequest.blaming("to", "Cannot convert", () -> Records.write(record, format));
    return new ConvertAnswer(text, Situation.of(call.subject()));
  }

  private static boolean asBranch(Fields fields, RecordFormat format) {
    boolean branch = fields.flag("branch", false);
    if (branch && format != RecordFormat.SGF) {
      throw new BadRequest(
          "Conflicting fields", "branch", "Only SGF holds a branch. Send \"to\": \"sgf\".");
    }
    if (branch) {
      SubjectReader.requireForm(fields, "branch", "game");
    }
    return branch;
  }

  private static GameRecord record(
      ParsedRequest call, @Nullable SentRecord sent, boolean asBranch) {
    Subject subject = call.subject();
    Game game = subject.game();
    GameRecord source = sent == null ? GameRecord.of(game) : sent.record();
    RecordCursor from = source.cursor(SubjectReader.node(call.fields(), source));
    GameRecord record = asBranch ? from.after(game).record() : from.recordOf(game);
    return subject.swapRule() == null ? record : record.withSwapRule(subject.swapRule());
  }
}
