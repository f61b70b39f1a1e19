package dev.hexbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
  @Test
  void theSolverAndMasterHaveRepeatableCountsOutsideTheTotal() {
    Map<String, Long> all = counts("bench", "--depth", "1");
    assertThat(all.get("total"))
        .isEqualTo(all.get("7x7") + all.get("11x11") + all.get("14x14") + all.get("19x19"));
    for (String part : new String[] {"solver", "master"}) {
      assertThat(all.get(part)).isPositive();
      assertThat(counts("bench", "--only", part)).isEqualTo(Map.of(part, all.get(part)));
    }
  }

  private static Map<String, Long> counts(String... arguments) {
    return Run.of(arguments)
        .output()
        .lines()
        .skip(1)
        .map(line -> line.split(" +", -1))
        .collect(Collectors.toMap(row -> row[0], row -> Long.parseLong(row[1])));
  }
}
