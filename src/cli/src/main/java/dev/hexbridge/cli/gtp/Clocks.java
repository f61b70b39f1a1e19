package dev.hexbridge.cli.gtp;

import dev.hexbridge.core.board.Colour;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The time control, with a clock for each colour that has one. */
final class Clocks {
  private final Map<Colour, Clock> clocks = new EnumMap<>(Colour.class);
  private Duration main = Duration.ZERO;
  private Duration period = Duration.ZERO;
  private int periodStones;
  private Duration increment = Duration.ZERO;

  /** GTP says "no limit" by a period without stones; scripts also say it by all zeros. */
  void configure(Duration newMain, Duration newPeriod, int newPeriodStones) {
    boolean unlimited = !newPeriod.isZero() && newPeriodStones == 0;
    main = unlimited ? Duration.ZERO : newMain;
    period = unlimited ? Duration.ZERO : newPeriod;
    periodStones = newPeriodStones;
    increment = Duration.ZERO;
    restart();
  }

  void configureFischer(Duration newMain, Duration newIncrement) {
    configure(newMain, Duration.ZERO, 0);
    increment = newIncrement;
    restart();
  }

  Duration main() {
    return main;
  }

  void restart() {
    clocks.clear();
    if (!main.isZero() || !period.isZero() || !increment.isZero()) {
      for (Colour colour : Colour.values()) {
        clocks.put(colour, new Clock(main, period, periodStones, increment));
      }
    }
  }

  void set(Colour colour, Duration left, int stones) {
    clocks
        .computeIfAbsent(colour, _ -> new Clock(main, period, periodStones, increment))
        .set(left, stones);
  }

  @Nullable Clock of(Colour colour) {
    return clocks.get(colour);
  }
}
