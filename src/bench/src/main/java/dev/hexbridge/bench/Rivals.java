package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.hexbridge.cli.Text;
import dev.hexbridge.cli.match.GtpProcess;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Two solvers, asked in turn: a Hexbridge service, and a program with Benzene's GTP commands. */
final class Rivals implements AutoCloseable {
  private static final int SERVICE_TIME_MS = 30_000;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Gson gson = new Gson();
  private final URI solve;
  private final String program;
  private GtpProcess peer;
  private @Nullable Size peerSize;

  /** A winner, or null if there was no proof in time; a winning move if one was named. */
  record Answer(@Nullable Colour winner, @Nullable Cell move, double seconds) {}

  private record Solved(@Nullable String provenWinner, @Nullable String move) {}

  Rivals(String url, String program) throws IOException {
    solve = URI.create(url + "/solve");
    this.program = program;
    peer = start(program);
  }

  private static GtpProcess start(String program) throws IOException {
    return new GtpProcess(List.of(program), Duration.ofHours(1));
  }

  Answer ours(Position position, boolean book) throws IOException, InterruptedException {
    Map<String, Object> fields =
        Map.of(
            "board",
            position.rows(),
            "toMove",
            position.toMove().toString(),
            "book",
            book,
            "timeMs",
            SERVICE_TIME_MS);
    HttpRequest request =
        HttpRequest.newBuilder(solve)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(gson.toJson(fields)))
            .build();
    long start = System.nanoTime();
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
    double seconds = (System.nanoTime() - start) / 1e9;
    if (response.statusCode() != 200) {
      throw new IOException(response.body());
    }
    Solved solved = requireNonNull(gson.fromJson(response.body(), Solved.class));
    return new Answer(
        solved.provenWinner == null ? null : Tokens.colour(solved.provenWinner),
        solved.move == null ? null : (Cell) Tokens.move(solved.move),
        seconds);
  }

  /** Only the solving is timed, not setting up the board or clearing the table. */
  Answer theirs(Position position, int limitSeconds) throws IOException {
    // Benzene's solver gives wrong winners once its board has changed size.
    if (peerSize != null && !peerSize.equals(position.size())) {
      peer.close();
      peer = start(program);
    }
    peerSize = position.size();
    send("boardsize " + position.size().width() + " " + position.size().height());
    send("clear_board");
    send("dfpn-clear-tt");
    send("param_dfpn timelimit " + limitSeconds);
    for (Colour colour : Colour.values()) {
      for (Cell stone : position.stones(colour)) {
        send("play " + Text.gtpName(colour) + " " + stone);
      }
    }
    long start = System.nanoTime();
    String winner = send("dfpn-solve-state " + Text.gtpName(position.toMove()));
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Answer(winner.equals("empty") ? null : Tokens.colour(winner), null, seconds);
  }

  private String send(String command) throws IOException {
    GtpProcess.Reply reply = peer.send(command);
    if (!reply.success()) {
      throw new IOException(command + ": " + reply.text());
    }
    return reply.text();
  }

  @Override
  public void close() throws IOException {
    peer.close();
  }
}
