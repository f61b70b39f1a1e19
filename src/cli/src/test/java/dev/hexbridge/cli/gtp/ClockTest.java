package dev.hexbridge.cli.gtp;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Colour;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ClockTest {
  @Test
  void suddenDeathLastsAFullBoardAndUsesMostOfTheTime() {
    Clock clock = new Clock(ofSeconds(60), ZERO, 0, ZERO);
    Duration used = ZERO;
    for (int empty = 121; empty > 0; empty -= 2) {
      Duration move = clock.share(empty).plusMillis(5);
      clock.spend(move);
      used = used.plus(move);
    }
    assertThat(used).isBetween(ofSeconds(50), ofSeconds(60));
  }

  @Test
  void aPeriodIsSharedAmongItsStonesAndThenStartsAgain() {
    Clock clock = new Clock(ZERO, ofSeconds(10), 2, ZERO);
    assertThat(clock.share(100)).isEqualTo(ofMillis(4950));
    clock.spend(ofSeconds(1));
    assertThat(clock.share(98)).isEqualTo(ofMillis(8950));
    clock.spend(ofSeconds(8));
    assertThat(clock.share(96)).isEqualTo(ofMillis(4950));
  }

  @Test
  void timePastTheMainTimeComesOutOfTheFirstPeriod() {
    Clock clock = new Clock(ofSeconds(1), ofSeconds(10), 2, ZERO);
    clock.spend(ofSeconds(4));
    assertThat(clock.share(100)).isEqualTo(ofMillis(6950));
  }

  @Test
  void anIncrementIsSpentButNeverBeforeItIsEarned() {
    Clock clock = new Clock(ofSeconds(1), ZERO, 0, ofSeconds(10));
    assertThat(clock.share(100)).isLessThan(ofSeconds(1));
    clock.spend(ofSeconds(1));
    assertThat(clock.share(100)).isBetween(ofSeconds(5), ofSeconds(10));
  }

  @Test
  void aPeriodWithoutStonesMeansNoLimit() {
    Clocks clocks = new Clocks();
    clocks.configure(ofSeconds(5), ofSeconds(1), 0);
    assertThat(clocks.of(Colour.RED)).isNull();
    clocks.set(Colour.RED, ofSeconds(3), 1);
    assertThat(clocks.of(Colour.RED).share(100)).isEqualTo(ofMillis(2950));
  }
}
