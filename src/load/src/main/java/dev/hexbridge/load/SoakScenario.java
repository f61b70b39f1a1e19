package dev.hexbridge.load;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Every endpoint on many sizes, with bad requests and dropped connections, watching memory. */
final class SoakScenario {
  private static final int HEAP_MIB = 512;
  private static final int SAMPLES = 20;

  /** Flat means that the last quarter's least is no more than this above the second quarter's. */
  private static final int GROWTH_MIB = 16;

  private static final List<String> SEARCHES = List.of("/move", "/solve", "/analyze", "/review");
  private static final List<String> BAD_BODIES =
      List.of(
          "{\"size\": 7",
          "{\"size\": 99}",
          "{\"size\": 7, \"dificulty\": \"hard\"}",
          "{\"size\": 7, \"moves\": \"a1 a1\"}",
          "{\"game\": \"(;GM[11]SZ[9];B[a1]C[" + "cut off ".repeat(50_000) + "\"}",
          " ".repeat(1 << 20) + "{}");

  private final List<SamplePositions> sizes =
      List.of(5, 7, 9, 11, 13, 19, 25, 32).stream().map(SamplePositions::midGame).toList();
  private final AnswerStats good = new AnswerStats();
  private final AnswerStats bad = new AnswerStats();
  private final Client client;

  private SoakScenario(Client client) {
    this.client = client;
  }

  static void run(Duration length) throws Exception {
    // With the whole heap resident from the start, any growth is in native memory.
    try (ServerProcess server = ServerProcess.hexbridge("-Xms512m", "-XX:+AlwaysPreTouch")) {
      SoakScenario soak = new SoakScenario(server.client());
      VirtualUsers users =
          new VirtualUsers(length)
              .add(2, soak::search)
              .add(1, soak::cheapCalls)
              .add(1, soak::badRequest)
              .add(1, soak::dropConnection);
      List<Double> heap = new ArrayList<>();
      List<Double> resident = new ArrayList<>();
      for (int sample = 0; sample < SAMPLES; sample++) {
        Thread.sleep(length.toMillis() / SAMPLES);
        ServerProcess.output(ServerProcess.jdk("jcmd"), String.valueOf(server.pid()), "GC.run");
        heap.add(server.client().metric("jvm_memory_used_bytes{area=\"heap\"") / (1 << 20));
        resident.add(server.residentMib());
        Load.print("live heap %.0f MiB, resident %.0f MiB", heap.get(sample), resident.get(sample));
      }
      users.await();
      soak.report(heap, resident);
    }
  }

  private void report(List<Double> heap, List<Double> resident) {
    Load.target(good.hasOnly(200, 503), "good requests: %s", good.statuses());
    Load.target(bad.hasOnly(400, 413, 503), "bad requests: %s", bad.statuses());
    Load.target(
        client.metric("hexbridge_errors_total{status=\"500\"") == 0,
        "no 500 in the metrics, with %.0f searches cancelled",
        client.metric("hexbridge_search_cancellations_total"));
    flat("live heap", heap);
    flat("native memory", resident.stream().map(mib -> mib - HEAP_MIB).toList());
    double most = resident.stream().max(Double::compare).orElseThrow();
    Load.target(most < 1024, "resident memory: at most %.0f MiB (target 1024)", most);
  }

  private static void flat(String name, List<Double> mib) {
    double early =
        mib.subList(SAMPLES / 4, SAMPLES / 2).stream().min(Double::compare).orElseThrow();
    double late = mib.subList(3 * SAMPLES / 4, SAMPLES).stream().min(Double::compare).orElseThrow();
    Load.target(late - early <= GROWTH_MIB, "%s: %.0f MiB early, %.0f MiB late", name, early, late);
  }

  private void search() throws InterruptedException {
    String path = SamplePositions.anyOf(SEARCHES);
    ObjectNode request = position().put("timeMs", SamplePositions.anyOf(List.of(10, 30, 100, 400)));
    if (path.equals("/move")) {
      request.put("difficulty", SamplePositions.anyOf(List.of("hard", "expert", "master")));
    }
    good.add(client.post(path, request));
    pause(1500);
  }

  private void cheapCalls() throws InterruptedException {
    good.add(client.post("/evaluate", position()));
    good.add(client.post("/move", position().put("difficulty", "normal")));
    good.add(client.post("/convert", position().put("to", "sgf")));
    good.add(client.get(SamplePositions.anyOf(List.of("/", "/q/health/ready", "/q/openapi"))));
    pause(200);
  }

  private void badRequest() throws InterruptedException {
    bad.add(client.post(SamplePositions.anyOf(SEARCHES), SamplePositions.anyOf(BAD_BODIES)));
    pause(500);
  }

  private void dropConnection() throws IOException, InterruptedException {
    double share = SamplePositions.anyOf(List.of(0.1, 0.9, 1.0, 1.0));
    int millis = ThreadLocalRandom.current().nextInt(100);
    client.abandon(SamplePositions.anyOf(SEARCHES), position(), share, millis);
    pause(1000);
  }

  private ObjectNode position() {
    return SamplePositions.anyOf(sizes).any();
  }

  private static void pause(int mostMillis) throws InterruptedException {
    Thread.sleep(ThreadLocalRandom.current().nextInt(mostMillis));
  }
}
