package dev.hexbridge.service.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SearchMemoryTest {
  private static final long ENDLESS_NANOS = Long.MAX_VALUE;

  private final Capacity capacity = Capacity.of(2, 512 << 20, 64);
  private final SearchMemory memory = new SearchMemory(capacity);

  @Test
  void analysesLeaveAQuarterToMovesAndTheOldestNeverPauses() {
    List<SearchMemory.Account> analyses = new ArrayList<>();
    for (int count = 0; count < capacity.analysisSlots(); count++) {
      analyses.add(memory.open(JobKind.ANALYSIS));
    }
    Random random = new Random(1);
    int pauses = 0;
    while (!analyses.isEmpty()) {
      for (int step = 0; step < 50; step++) {
        long cpuNanos = random.nextInt(30) * SearchMemory.STEP_NANOS;
        pauses += analyses.get(random.nextInt(analyses.size())).covers(cpuNanos) ? 0 : 1;
      }
      assertThat(analyses.getFirst().covers(ENDLESS_NANOS)).isTrue();
      assertThat(memory.chargedMib()).isLessThanOrEqualTo(capacity.memoryMib() * 3 / 4);
      try (SearchMemory.Account move = memory.open(JobKind.MOVE)) {
        assertThat(move.covers(ENDLESS_NANOS)).isTrue();
      }
      analyses.remove(0).close();
    }
    assertThat(pauses).isPositive();
    assertThat(memory.chargedMib()).isZero();
  }

  @Test
  void movesAloneNeverPause() {
    for (int count = 0; count < capacity.moveSlots(); count++) {
      assertThat(memory.open(JobKind.MOVE).covers(ENDLESS_NANOS)).isTrue();
    }
    assertThat(memory.chargedMib()).isEqualTo(4 * 64);
  }
}
