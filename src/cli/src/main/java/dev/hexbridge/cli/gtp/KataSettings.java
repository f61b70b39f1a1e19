package dev.hexbridge.cli.gtp;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.InvalidInputException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** The settings under KataHex's and Leela Zero's names, and those of Go that Hex has no use for. */
final class KataSettings {
  private record Setting(Supplier<Object> value, DoubleConsumer setter) {}

  private static final int LEAST_COMPARED_MOVES = 5;
  private static final int MOVES_PER_UNIT_OF_NOISE = 100;
  private static final double MOST_NOISE = 5;

  /** Controllers lift a limit by making it this large. */
  private static final double NO_LIMIT = 1e9;

  private final CellNames names;
  private final Map<String, Setting> settings = new LinkedHashMap<>();
  private double rootNoise;

  KataSettings(PlayCommands play, CellNames names) {
    this.names = names;
    Setting nodes = new Setting(play::maxNodes, most -> play.setMaxNodes((long) limit(most)));
    settings.put("analysisWideRootNoise", new Setting(() -> rootNoise, noise -> rootNoise = noise));
    settings.put("maxVisits", nodes);
    settings.put("maxPlayouts", nodes);
    settings.put(
        "maxTime",
        new Setting(
            () -> ParamCommand.seconds(play.maxTime()),
            seconds -> play.setMaxTime(Duration.ofMillis(Math.round(1000 * limit(seconds))))));
    settings.put(
        "playoutDoublingAdvantage", new Setting(() -> 0, KataSettings::requireNoAdvantage));
  }

  void register(GtpServer server) {
    server.order(
        "kata-set-param NAME VALUE", names.kataHex(request -> set(request.word(0), request, 1)));
    server.query("kata-get-param NAME", request -> setting(request.word(0)).value.get().toString());
    server.query("kata-list-params", request -> String.join(" ", settings.keySet()));
    server.order("lz-setoption name NAME value VALUE", names.kataHex(this::setLeelaOption));
    server.order("komi POINTS", names.kataHex(request -> request.number(0)));
    server.order("kata-set-rules RULES...", names.kataHex(request -> {}));
    server.query("kata-get-rules", request -> "{}");
  }

  /** Returns how many moves an analysis compares. KataHex widens its search by noise instead. */
  int comparedMoves() {
    return LEAST_COMPARED_MOVES
        + (int) Math.round(MOVES_PER_UNIT_OF_NOISE * Math.min(MOST_NOISE, rootNoise));
  }

  private void setLeelaOption(GtpRequest request) {
    if (!request.word(1).matches("(?i)visits|playouts")) {
      throw new InvalidInputException(
          quote(request.word(1)) + " is not an option. Write Visits or Playouts.");
    }
    set("maxVisits", request, 3);
  }

  private void set(String name, GtpRequest request, int index) {
    Setting setting = setting(name);
    double value = request.number(index);
    if (value < 0) {
      throw new InvalidInputException(name + " cannot be negative.");
    }
    setting.setter.accept(value);
  }

  private Setting setting(String name) {
    Setting setting = settings.get(name);
    if (setting == null) {
      throw new InvalidInputException(
          "%s is not a parameter. Write one of: %s."
              .formatted(quote(name), String.join(", ", settings.keySet())));
    }
    return setting;
  }

  private static double limit(double value) {
    return value < NO_LIMIT ? value : 0;
  }

  private static void requireNoAdvantage(double advantage) {
    if (advantage != 0) {
      throw new InvalidInputException(
          "playoutDoublingAdvantage can only be 0: the network takes the players to be equal.");
    }
  }
}
