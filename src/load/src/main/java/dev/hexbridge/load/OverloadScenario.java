package dev.hexbridge.load;

import dev.hexbridge.load.Client.Answer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Far more clients than cores, each asking for a search of one second. */
final class OverloadScenario {
  private static final int CLIENTS = 40;

  private OverloadScenario() {}

  static void run(Duration length) throws Exception {
    List<SamplePositions> sizes =
        List.of(11, 13, 19, 25, 32).stream().map(SamplePositions::opening).toList();
    SamplePositions cheap = SamplePositions.midGame(11);
    AnswerStats searches = new AnswerStats();
    AnswerStats evaluations = new AnswerStats();
    try (ServerProcess server = ServerProcess.hexbridge()) {
      Client client = server.client();
      VirtualUsers.Step search =
          () -> {
            String level = SamplePositions.anyOf(List.of("expert", "master"));
            Object body =
                SamplePositions.anyOf(sizes).any().put("difficulty", level).put("timeMs", 1000);
            Answer answer = searches.add(client.post("/move", body));
            if (answer.status() != 200) {
              // Sooner than Retry-After asks, as impatient clients do.
              Thread.sleep(ThreadLocalRandom.current().nextInt(500));
            }
          };
      VirtualUsers.Step evaluate =
          () -> {
            evaluations.add(client.post("/evaluate", cheap.any()));
            Thread.sleep(20);
          };
      client.warmUp();
      Duration cpuBefore = server.cpuTime();
      long start = System.nanoTime();
      new VirtualUsers(length).add(CLIENTS, search).add(1, evaluate).await();
      double cores = server.cpuTime().minus(cpuBefore).toMillis() / Client.millisSince(start);
      int available = Runtime.getRuntime().availableProcessors();

      Load.target(searches.hasOnly(200, 503), "statuses %s", searches.statuses());
      double answered = searches.millis(200, 0.99);
      Load.target(
          answered <= 1100,
          "200s: p99 %.0f ms (target 1100), most %.0f ms",
          answered,
          searches.millis(200, 1));
      Load.print("        503s: p99 %.0f ms", searches.millis(503, 0.99));
      Load.target(cores >= 0.9 * available, "%.2f of %d cores busy", cores, available);
      double evaluated = evaluations.millis(200, 0.99);
      Load.target(
          evaluations.hasOnly(200) && evaluated < 50,
          "/evaluate: p99 %.1f ms (target 50); %s",
          evaluated,
          evaluations.statuses());
      Load.print("        longest pause of the collector: %.0f ms", client.longestPauseMillis());
      leave(client, sizes);
    }
  }

  /** Times how long a search outlives its client, as far as reading the metrics can tell. */
  private static void leave(Client client, List<SamplePositions> sizes) throws Exception {
    double longest = 0;
    for (SamplePositions requests : sizes) {
      for (String path : List.of("/move", "/solve", "/analyze", "/review")) {
        client.abandon(path, requests.any().put("timeMs", 20_000), 1, 200);
        long left = System.nanoTime();
        while (client.metric("hexbridge_search_running") > 0) {
          Thread.sleep(1);
        }
        longest = Math.max(longest, Client.millisSince(left));
      }
    }
    Load.target(
        longest <= 100, "a core is free %.0f ms after its client leaves (target 100)", longest);
  }
}
