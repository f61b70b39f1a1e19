package dev.hexbridge.core.notation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "c3 swap aa14 pass",
        "c3swapaa14pass",
        "1. c3 2. swap 3. aa14 4. pass",
        "1.c3 swap 2.aa14 pass.",
        "1) c3\r\n2) swap\r\n3) aa14\r\n4) pass\r\n",
        "1\tc3\tswap\n2\taa14\tpass",
        "\ufeff c3,\u00a0swap;aa14 ,, pass\u200b",
        "[\"c3\", \"swap\", \"aa14\", \"pass\"]"
      })
  void splitsEveryWayOfTypingAList(String text) {
    assertThat(MoveLists.split(text)).containsExactly("c3", "swap", "aa14", "pass");
  }

  @Test
  void keepsLetterCaseAndTheKindOfSwap() {
    assertThat(MoveLists.split("C3SWAP-SIDESd4 swap-pieces"))
        .containsExactly("C3", "SWAP-SIDES", "d4", "swap-pieces");
  }

  @Test
  void keepsWhatIsNoMoveWhole() {
    assertThat(MoveLists.split("a1 0 b2c3x passed")).containsExactly("a1", "0", "b2c3x", "passed");
  }

  @Test
  void blankTextHasNoMoves() {
    assertThat(MoveLists.split(" \n")).isEmpty();
  }
}
