package dev.hexbridge.cli.match;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.hexbridge.cli.Text;
import dev.hexbridge.cli.match.PlayerSpec.Strength;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.notation.Tokens;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A running Hexbridge service as a player. It keeps no state, so games may share it. */
final class ServicePlayer implements Player {
  private static final int OK = 200;
  private static final int BUSY = 503;

  /** The fields that matter of an answer, or of an error. */
  private record Answer(@Nullable String move, @Nullable String detail) {}

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Gson gson = new Gson();
  private final String url;
  private final HttpRequest.Builder template;
  private final Strength strength;
  private final Duration timeout;

  ServicePlayer(String address, Strength strength, Duration timeout) {
    url = address.replaceFirst("(/move)?/*$", "/move");
    this.strength = strength;
    this.timeout = timeout;
    try {
      template = HttpRequest.newBuilder(URI.create(url));
    } catch (IllegalArgumentException fault) {
      throw new InvalidInputException(
          quote(address) + " is not a service's address, such as http://localhost:8080.");
    }
    template.header("Content-Type", "application/json").timeout(timeout);
  }

  @Override
  public Move move(Game game, long seed) throws IOException {
    JsonObject body = new JsonObject();
    body.addProperty("width", game.size().width());
    body.addProperty("height", game.size().height());
    body.addProperty("moves", Text.moves(game.plies().stream().map(Ply::move).toList()));
    body.addProperty("swapRule", game.swapRule());
    if (strength.level() instanceof NumberedLevel numbered) {
      body.addProperty("difficulty", numbered.number());
    } else {
      body.addProperty("difficulty", strength.level().toString());
    }
    body.addProperty("timeMs", strength.timeMs());
    body.addProperty("maxNodes", strength.maxNodes());
    body.addProperty("seed", seed);
    HttpResponse<String> response = post(gson.toJson(body));
    Answer answer = read(response.body());
    if (response.statusCode() != OK || answer.move() == null) {
      String detail = Objects.requireNonNullElse(answer.detail(), "Is it a Hexbridge service?");
      throw new IOException(
          url + " gave no move, with status " + response.statusCode() + ". " + detail);
    }
    return Tokens.move(answer.move());
  }

  /** Asks again while the service is busy, for as long as a move may take. */
  private HttpResponse<String> post(String body) throws IOException {
    HttpRequest request = template.copy().POST(HttpRequest.BodyPublishers.ofString(body)).build();
    long start = System.nanoTime();
    try {
      while (true) {
        HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != BUSY || System.nanoTime() - start > timeout.toNanos()) {
          return response;
        }
        String seconds = response.headers().firstValue("Retry-After").orElse("");
        Thread.sleep(1000L * (seconds.matches("\\d{1,2}") ? Integer.parseInt(seconds) : 1));
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The match was stopped.");
    } catch (IOException fault) {
      String cause = Objects.requireNonNullElse(fault.getMessage(), "is the service running?");
      throw new IOException("No answer from " + url + ": " + cause, fault);
    }
  }

  private Answer read(String body) {
    try {
      return Objects.requireNonNullElse(gson.fromJson(body, Answer.class), new Answer(null, null));
    } catch (JsonParseException notJson) {
      return new Answer(null, null);
    }
  }
}
