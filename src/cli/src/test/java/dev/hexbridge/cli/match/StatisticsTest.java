package dev.hexbridge.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void theIntervalIsWilsons() {
    assertThat(new Tally(75, 25).lowest()).isCloseTo(0.6570, within(0.0001));
    assertThat(new Tally(75, 25).highest()).isCloseTo(0.8245, within(0.0001));
    assertThat(new Tally(10, 0).lowest()).isCloseTo(0.7225, within(0.0001));
    assertThat(new Tally(10, 0).highest()).isEqualTo(1);
  }

  @Test
  void threeWinsInFourAre191Elo() {
    assertThat(Tally.elo(0.75)).isCloseTo(190.85, within(0.01));
    assertThat(Tally.expectedScore(-190.85)).isCloseTo(0.25, within(0.0001));
  }

  @Test
  void theSequentialTestErrsOnceInTwenty() {
    assertThat(passRate(0)).isBetween(0.025, 0.06);
    assertThat(passRate(60)).isBetween(0.94, 0.975);
  }

  private static double passRate(int trueElo) {
    Sprt sprt = Sprt.parse("0,60");
    Random random = new Random(trueElo);
    int trials = 2000;
    double passes = 0;
    for (int trial = 0; trial < trials; trial++) {
      Tally tally = new Tally(0, 0);
      while (!sprt.isDecided(tally)) {
        tally = tally.after(random.nextDouble() < Tally.expectedScore(trueElo));
      }
      passes += sprt.describe(tally).startsWith("passed") ? 1 : 0;
    }
    return passes / trials;
  }
}
