package dev.hexbridge.load;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;

/** How late one client's moves are, from the service's first request on. */
final class Latency {
  private static final int TIME_MILLIS = 50;
  private static final int GRACE_MILLIS = 30;

  private Latency() {}

  static void run(Duration each) throws Exception {
    try (Server server = Server.hexbridge()) {
      measure(server, "hard", Requests.midGame(11), 11, 1000, 10, each);
      measure(server, "hard", Requests.midGame(19), 19, 1000, 150, each);
      for (String level : List.of("expert", "master")) {
        for (int side : List.of(7, 11, 14, 19, 32)) {
          int limit = TIME_MILLIS + GRACE_MILLIS;
          measure(server, level, Requests.opening(side), side, TIME_MILLIS, limit, each);
        }
      }
    }
  }

  private static void measure(
      Server server,
      String level,
      Requests requests,
      int side,
      int timeMs,
      int limit,
      Duration each)
      throws ExecutionException, InterruptedException {
    Tally tally = new Tally();
    Crowd.Step ask =
        () ->
            tally.add(
                server
                    .client()
                    .post("/move", requests.any().put("difficulty", level).put("timeMs", timeMs)));
    new Crowd(each).add(1, ask).await();
    Load.target(
        tally.hasOnly(200) && tally.millis(200, 0.99) <= limit,
        "%s, %dx%<d, timeMs %d: median %.1f, p99 %.1f, most %.1f ms (target %d); %s",
        level,
        side,
        timeMs,
        tally.millis(200, 0.5),
        tally.millis(200, 0.99),
        tally.millis(200, 1),
        limit,
        tally.statuses());
  }
}
