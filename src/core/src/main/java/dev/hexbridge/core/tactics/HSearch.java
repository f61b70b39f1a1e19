package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.CarrierList.ENTRY;
import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.low;
import static dev.hexbridge.core.tactics.Points.meets;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds one colour's virtual connections by H-search.
 *
 * <p>The AND rule chains two connections with disjoint carriers: two fulls through a group make a
 * full, and a full and a semi make a semi; two fulls through an empty cell make a semi with that
 * cell as its key. The {@linkplain VcList OR rule} unites semis that no one move breaks into a
 * full.
 *
 * <p>Every connection derived here has a group or an edge at one end. Between two empty cells only
 * touching and bridges count. Deriving those pairs too would halve a proof's nodes, but at ten
 * times the cost for each.
 */
public final class HSearch {
  private static final int TAG_BITS = 8;
  private static final int TAG_MASK = (1 << TAG_BITS) - 1;
  private static final int NO_KEY = TAG_MASK;

  /** A bound on one run's work, about a millisecond. Stopping early only finds less. */
  private static final int MAX_DERIVED = 4096;

  private final short[] indexOfPair = new short[COUNT * COUNT];
  private VcList[] pairs = new VcList[0];
  private int pairCount;

  /** Connections that the AND rule has yet to extend, tagged with their pair and key. */
  private final CarrierList fresh = new CarrierList();

  private final int[] awaitingOrRule = new int[MAX_DERIVED];
  private int awaitingCount;

  // By middle point, the connections already extended. Each carrier here includes its far end,
  // so that one test finds any overlap.
  private final CarrierList[] fullsAt = newLists();
  private final CarrierList[] cellFullsAtGroup = newLists();
  private final CarrierList[] semisAtGroup = newLists();

  private final long[] captured = new long[2 * COUNT];
  private final PointSet groups = new PointSet();
  private final PointSet scratch = new PointSet();
  private VcList goal = new VcList();

  private static CarrierList[] newLists() {
    CarrierList[] lists = new CarrierList[COUNT];
    Arrays.setAll(lists, _ -> new CarrierList());
    return lists;
  }

  /** Starts a search between the edges, from what touches and what is a bridge away. */
  void startOnEdges(ColourGraph graph) {
    PointSet cells = graph.cells;
    Arrays.fill(captured, 0);
    for (int cell = cells.first(); cell < COUNT; cell = cells.after(cell)) {
      InferiorCells.findCapturedBy(graph, cell, scratch);
      captured[2 * cell] = scratch.low;
      captured[2 * cell + 1] = scratch.high;
    }
    start(graph, cells, FIRST_EDGE, LAST_EDGE);
  }

  /** Takes a connection from a group as given: a full one if its key is {@code ANY_MOVE}. */
  void assume(int group, int other, PointSet carrier, int key) {
    if (key == StaticAnalysis.ANY_MOVE) {
      addFull(listFor(group, other), carrier.low, carrier.high);
    } else {
      addSemi(group, other, carrier.low, carrier.high, key);
    }
  }

  /** Returns the connections between two groups inside a region. */
  VcList connectWithin(ColourGraph graph, PointSet region, int one, int other) {
    Arrays.fill(captured, 0);
    start(graph, region, one, other);
    return derive(false);
  }

  /** Returns the number of pairs of points that the last run linked. */
  public int pairCount() {
    return pairCount;
  }

  /** Returns one of the last run's pairs. */
  public VcList pair(int index) {
    return pairs[index];
  }

  /** Returns the last run's connections between two points, or null if it found none. */
  public @Nullable VcList between(int one, int other) {
    int index = indexOfPair[one * COUNT + other];
    return index == 0 ? null : pairs[index - 1];
  }

  /** Reads the cells that a stone on a cell would capture or kill, as of the last run. */
  public void capturedBy(int cell, PointSet cells) {
    cells.set(captured[2 * cell], captured[2 * cell + 1]);
  }

  private void start(ColourGraph graph, PointSet cells, int from, int to) {
    forget();
    groups.set(graph.groups);
    for (int group = groups.first(); group < COUNT; group = groups.after(group)) {
      fullsAt[group].end = cellFullsAtGroup[group].end = semisAtGroup[group].end = 0;
    }
    goal = listFor(from, to);
    for (int cell = cells.first(); cell < COUNT; cell = cells.after(cell)) {
      seed(graph, cells, cell);
    }
  }

  /**
   * Searches until the goal is fully connected or nothing more follows.
   *
   * @param movesFirst whether this colour is to move, so that a semi-connection is enough
   * @return the connections between the goal's ends, until the next start
   */
  VcList derive(boolean movesFirst) {
    int extended = 0;
    int united = 0;
    while (goal.fullCount() == 0
        && !(movesFirst && goal.semiCount() > 0)
        && extended < MAX_DERIVED * ENTRY) {
      if (extended < fresh.end) {
        extend(fresh.words[extended], fresh.words[extended + 1], (int) fresh.words[extended + 2]);
        extended += ENTRY;
      } else if (united < awaitingCount) {
        VcList vcs = pairs[awaitingOrRule[united++]];
        vcs.awaitsOrRule = false;
        vcs.applyOrRule(this);
      } else {
        break;
      }
    }
    return goal;
  }

  private void forget() {
    for (int index = 0; index < pairCount; index++) {
      VcList vcs = pairs[index];
      indexOfPair[vcs.one * COUNT + vcs.other] = 0;
      indexOfPair[vcs.other * COUNT + vcs.one] = 0;
    }
    pairCount = fresh.end = awaitingCount = 0;
  }

  /** Connects a cell to the points that it touches, and to the cells a bridge away. */
  private void seed(ColourGraph graph, PointSet cells, int cell) {
    long low = graph.touchingLow(cell) & groups.low;
    long high = graph.touchingHigh(cell) & groups.high;
    for (int group = first(low, high); group < COUNT; group = after(low, high, group)) {
      addFull(listFor(group, cell), 0, 0);
    }
    CarrierList near = fullsAt[cell];
    near.end = 0;
    low = graph.touchingLow(cell) & cells.low;
    high = graph.touchingHigh(cell) & cells.high;
    long onceLow = 0;
    long onceHigh = 0;
    long twiceLow = 0;
    long twiceHigh = 0;
    for (int next = first(low, high); next < COUNT; next = after(low, high, next)) {
      near.add(low(next), high(next), next);
      twiceLow |= onceLow & graph.touchingLow(next);
      twiceHigh |= onceHigh & graph.touchingHigh(next);
      onceLow |= graph.touchingLow(next);
      onceHigh |= graph.touchingHigh(next);
    }
    twiceLow &= cells.low & ~low & ~low(cell);
    twiceHigh &= cells.high & ~high & ~high(cell);
    for (int far = first(twiceLow, twiceHigh); far < COUNT; far = after(twiceLow, twiceHigh, far)) {
      near.add(
          (low & graph.touchingLow(far)) | low(far),
          (high & graph.touchingHigh(far)) | high(far),
          far);
    }
  }

  private void extend(long low, long high, int tag) {
    VcList vcs = pairs[tag >>> TAG_BITS];
    int key = tag & TAG_MASK;
    if (key == NO_KEY ? !vcs.holdsFull(low, high) : !vcs.needsSemi(low, high)) {
      return;
    }
    for (int side = 0; side < 2; side++) {
      int end = side == 0 ? vcs.one : vcs.other;
      int middle = side == 0 ? vcs.other : vcs.one;
      if (middle == goal.one || middle == goal.other) {
        continue;
      }
      if (key != NO_KEY) {
        extendSemi(end, middle, low, high, key);
      } else if (groups.has(middle)) {
        extendThroughGroup(end, middle, low, high);
      } else {
        extendThroughCell(end, middle, low, high);
      }
    }
  }

  /** The two carriers may share cells that the key captures, which then all join the carrier. */
  private void extendThroughCell(int end, int key, long low, long high) {
    long usedLow = low | low(end);
    long usedHigh = high | high(end);
    long capturedLow = captured[2 * key];
    long capturedHigh = captured[2 * key + 1];
    long barredLow = (usedLow & ~capturedLow) | low(end);
    long barredHigh = (usedHigh & ~capturedHigh) | high(end);
    long ownLow = low | low(key);
    long ownHigh = high | high(key);
    CarrierList list = fullsAt[key];
    long[] words = list.words;
    for (int at = 0, stop = list.end; at < stop; at += ENTRY) {
      long otherLow = words[at];
      long otherHigh = words[at + 1];
      if (!meets(otherLow, otherHigh, barredLow, barredHigh)) {
        if (meets(otherLow, otherHigh, low, high)) {
          otherLow |= capturedLow;
          otherHigh |= capturedHigh;
        }
        addSemi(end, (int) words[at + 2], ownLow | otherLow, ownHigh | otherHigh, key);
      }
    }
    list.add(usedLow, usedHigh, end);
  }

  private void extendThroughGroup(int end, int group, long low, long high) {
    boolean fromGroup = groups.has(end);
    chainFulls(end, low, high, fullsAt[group]);
    if (fromGroup) {
      chainFulls(end, low, high, cellFullsAtGroup[group]);
    } else {
      chainSemis(end, low, high, NO_KEY, semisAtGroup[group]);
    }
    (fromGroup ? fullsAt : cellFullsAtGroup)[group].add(low | low(end), high | high(end), end);
  }

  private void extendSemi(int end, int group, long low, long high, int key) {
    chainSemis(end, low, high, key, cellFullsAtGroup[group]);
    semisAtGroup[group].add(low | low(end), high | high(end), key << TAG_BITS | end);
  }

  private void chainFulls(int end, long low, long high, CarrierList others) {
    long usedLow = low | low(end);
    long usedHigh = high | high(end);
    long[] words = others.words;
    for (int at = 0, stop = others.end; at < stop; at += ENTRY) {
      if (!meets(words[at], words[at + 1], usedLow, usedHigh)) {
        int far = (int) words[at + 2];
        addFull(
            listFor(end, far), low | (words[at] & ~low(far)), high | (words[at + 1] & ~high(far)));
      }
    }
  }

  /** Chains a semi to fulls or, given no key, a full to semis. */
  private void chainSemis(int end, long low, long high, int key, CarrierList others) {
    long usedLow = low | low(end);
    long usedHigh = high | high(end);
    long[] words = others.words;
    for (int at = 0, stop = others.end; at < stop; at += ENTRY) {
      if (!meets(words[at], words[at + 1], usedLow, usedHigh)) {
        int tag = (int) words[at + 2];
        int semiKey = key == NO_KEY ? tag >>> TAG_BITS : key;
        addSemi(end, tag & TAG_MASK, low | words[at], high | words[at + 1], semiKey);
      }
    }
  }

  void addFull(VcList vcs, long low, long high) {
    if (vcs.addFull(low, high)) {
      fresh.add(low, high, index(vcs) << TAG_BITS | NO_KEY);
    }
  }

  private void addSemi(int one, int other, long withEndLow, long withEndHigh, int key) {
    long low = withEndLow & ~low(other);
    long high = withEndHigh & ~high(other);
    VcList vcs = listFor(one, other);
    if (!vcs.addSemi(low, high, key)) {
      return;
    }
    if (!vcs.awaitsOrRule && vcs.semisCover() && awaitingCount < MAX_DERIVED) {
      vcs.awaitsOrRule = true;
      awaitingOrRule[awaitingCount++] = index(vcs);
    }
    if (groups.has(one) && groups.has(other)) {
      fresh.add(low, high, index(vcs) << TAG_BITS | key);
    }
  }

  private int index(VcList vcs) {
    return indexOfPair[vcs.one * COUNT + vcs.other] - 1;
  }

  private VcList listFor(int one, int other) {
    int index = indexOfPair[one * COUNT + other];
    return index != 0 ? pairs[index - 1] : newList(one, other);
  }

  private VcList newList(int one, int other) {
    if (pairCount == pairs.length) {
      pairs = Arrays.copyOf(pairs, pairCount + COUNT);
      for (int index = pairCount; index < pairs.length; index++) {
        pairs[index] = new VcList();
      }
    }
    VcList vcs = pairs[pairCount++];
    indexOfPair[one * COUNT + other] = indexOfPair[other * COUNT + one] = (short) pairCount;
    vcs.reset(one, other, captured);
    return vcs;
  }
}
