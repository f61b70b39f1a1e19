package dev.hexbridge.load;

import java.time.Duration;
import java.util.Locale;

/** Runs the scenario that the first argument names; the second is its length in seconds. */
public final class Load {
  private static boolean missed;

  private Load() {}

  /** Exits with 1 if a target was missed. */
  public static void main(String[] arguments) throws Exception {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "rates" -> RatesScenario.run(length(arguments, 8));
      case "latency" -> LatencyScenario.run(length(arguments, 10));
      case "sizing" -> SizingScenario.run(length(arguments, 2));
      case "overload" -> OverloadScenario.run(length(arguments, 45));
      case "bodies" -> LargeBodiesScenario.run(length(arguments, 10));
      case "crowd" -> CrowdScenario.atDefaultTime(length(arguments, 60), people(arguments, 80));
      case "dial" -> CrowdScenario.onTheDial(length(arguments, 60), people(arguments, 2000));
      case "page" -> PageScenario.run(length(arguments, 60));
      case "soak" -> SoakScenario.run(length(arguments, 1200));
      case "replicas" -> ReplicasScenario.run(length(arguments, 20));
      case "start" -> StartScenario.run(length(arguments, 20));
      default -> {
        print(
            "Usage: src/load/run rates|latency|sizing|overload|bodies|page|soak|replicas|start"
                + " [SECONDS]%n       src/load/run crowd|dial [SECONDS [PEOPLE]]");
        System.exit(2);
      }
    }
    System.exit(missed ? 1 : 0);
  }

  @SuppressWarnings("AnnotateFormatMethod") // Not worth a library for its annotation.
  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  /** Prints a figure, and whether it meets its target. */
  static void target(boolean met, String format, Object... values) {
    missed |= !met;
    print((met ? "met     " : "MISSED  ") + format, values);
  }

  private static int people(String[] arguments, int usually) {
    return arguments.length > 2 ? Integer.parseInt(arguments[2]) : usually;
  }

  private static Duration length(String[] arguments, int defaultSeconds) {
    return Duration.ofSeconds(
        arguments.length > 1 ? Integer.parseInt(arguments[1]) : defaultSeconds);
  }
}
