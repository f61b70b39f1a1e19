package dev.hexbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SwapMapTextTest {
  @Test
  void analyzeDrawsTheSwapMapOfTheEmptyBoardAlone() {
    assertThat(Run.of("analyze", "-s3", "-n1", "").output())
        .endsWith(
            """
                a   b   c
             1   B   B   R
               2   R   R   R
                 3   R   B   B
            """);
    assertThat(Run.of("analyze", "-s9", "-n1", "--swap-rule", "").output())
        .containsPattern("\n +9( +\\d\\d?){9}\n$");
    assertThat(Run.of("analyze", "-s3", "-n1", "a1").output()).doesNotContain("first move");
  }
}
