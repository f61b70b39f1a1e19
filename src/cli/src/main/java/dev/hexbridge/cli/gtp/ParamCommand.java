package dev.hexbridge.cli.gtp;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.InvalidInputException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One {@code param_} command: alone it lists its settings, with a name and a value it sets one. */
final class ParamCommand {
  /** The place of the value among a request's arguments. */
  static final int VALUE = 1;

  private record Setting(String type, Supplier<Object> value, Consumer<GtpRequest> setter) {}

  private final Map<String, Setting> settings = new LinkedHashMap<>();

  ParamCommand(GtpServer server, String command, String label) {
    server.query(command + " [NAME VALUE]", request -> request.has(0) ? set(request) : list());
    server.offer("param", label, command);
  }

  /** Adds a setting; its type tells HexGui which control to show. */
  ParamCommand add(String type, String name, Supplier<Object> value, Consumer<GtpRequest> setter) {
    settings.put(name, new Setting(type, value, setter));
    return this;
  }

  static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  private String list() {
    return settings.entrySet().stream()
        .map(entry ->
            "[%s] %s %s"
                .formatted(entry.getValue().type(), entry.getKey(), entry.getValue().value().get()))
        .collect(joining("\n"));
  }

  private String set(GtpRequest request) {
    Setting setting = settings.get(request.word(0));
    if (setting == null) {
      throw new InvalidInputException(
          "%s is not a setting of %s, which has: %s."
              .formatted(
                  quote(request.word(0)), request.name(), String.join(", ", settings.keySet())));
    }
    if (!request.has(VALUE)) {
      return setting.value().get().toString();
    }
    setting.setter().accept(request);
    return "";
  }
}
