package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Carriers.ENTRY;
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
 * cell as its key. The {@linkplain Links OR rule} unites semis that no one move breaks into a full.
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
  private Links[] pairs = new Links[0];
  private int pairCount;

  /** Connections that the AND rule has yet to extend, tagged with their pair and key. */
  private final Carriers fresh = new Carriers();

  private final int[] awaitingOrRule = new int[MAX_DERIVED];
  private int awaitingCount;

  // By middle point, the connections already extended. Each carrier here includes its far end,
  // so that one test finds any overlap.
  private final Carriers[] fullsAt = newLists();
  private final Carriers[] cellFullsAtGroup = newLists();
  private final Carriers[] semisAtGroup = newLists();

  private final long[] captured = new long[2 * COUNT];
  private final PointSet groups = new PointSet();
  private final PointSet scratch = new PointSet();
  private Links goal = new Links();

  private static Carriers[] newLists() {
    Carriers[] lists = new Carriers[COUNT];
    Arrays.setAll(lists, unused -> new Carriers());
    return lists;
  }

  /** Starts a search between the edges, from what touches and what is a bridge away. */
  void startOnEdges(Graph graph) {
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
    if (key == Deduction.ANY_MOVE) {
      addFull(links(group, other), carrier.low, carrier.high);
    } else {
      addSemi(group, other, carrier.low, carrier.high, key);
    }
  }

  /** Returns the connections between two groups inside a region. */
  Links connectWithin(Graph graph, PointSet region, int one, int other) {
    Arrays.fill(captured, 0);
    start(graph, region, one, other);
    return derive(false);
  }

  /** Returns the number of pairs of points that the last run linked. */
  public int pairCount() {
    return pairCount;
  }

  /** Returns one of the last run's pairs. */
  public Links pair(int index) {
    return pairs[index];
  }

  /** Returns the last run's connections between two points, or null if it found none. */
  public @Nullable Links between(int one, int other) {
    int index = indexOfPair[one * COUNT + other];
    return index == 0 ? null : pairs[index - 1];
  }

  /** Reads the cells that a stone on a cell would capture or kill, as of the last run. */
  public void capturedBy(int cell, PointSet cells) {
    cells.set(captured[2 * cell], captured[2 * cell + 1]);
  }

  private void start(Graph graph, PointSet cells, int from, int to) {
    forget();
    groups.set(graph.groups);
    for (int group = groups.first(); group < COUNT; group = groups.after(group)) {
      fullsAt[group].end = cellFullsAtGroup[group].end = semisAtGroup[group].end = 0;
    }
    goal = links(from, to);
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
  Links derive(boolean movesFirst) {
    int extended = 0;
    int united = 0;
    while (goal.fullCount() == 0
        && !(movesFirst && goal.semiCount() > 0)
        && extended < MAX_DERIVED * ENTRY) {
      if (extended < fresh.end) {
        extend(fresh.words[extended], fresh.words[extended + 1], (int) fresh.words[extended + 2]);
        extended += ENTRY;
      } else if (united < awaitingCount) {
        Links links = pairs[awaitingOrRule[united++]];
        links.awaitsOrRule = false;
        links.applyOrRule(this);
      } else {
        break;
      }
    }
    return goal;
  }

  private void forget() {
    for (int index = 0; index < pairCount; index++) {
      Links links = pairs[index];
      indexOfPair[links.one * COUNT + links.other] = 0;
      indexOfPair[links.other * COUNT + links.one] = 0;
    }
    pairCount = fresh.end = awaitingCount = 0;
  }

  /** Links a cell to the points that it touches, and to the cells a bridge away. */
  private void seed(Graph graph, PointSet cells, int cell) {
    long low = graph.touchingLow(cell) & groups.low;
    long high = graph.touchingHigh(cell) & groups.high;
    for (int group = first(low, high); group < COUNT; group = after(low, high, group)) {
      addFull(links(group, cell), 0, 0);
    }
    Carriers near = fullsAt[cell];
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
    Links links = pairs[tag >>> TAG_BITS];
    int key = tag & TAG_MASK;
    if (key == NO_KEY ? !links.holdsFull(low, high) : !links.needsSemi(low, high)) {
      return;
    }
    for (int side = 0; side < 2; side++) {
      int end = side == 0 ? links.one : links.other;
      int middle = side == 0 ? links.other : links.one;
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
    Carriers list = fullsAt[key];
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

  private void chainFulls(int end, long low, long high, Carriers others) {
    long usedLow = low | low(end);
    long usedHigh = high | high(end);
    long[] words = others.words;
    for (int at = 0, stop = others.end; at < stop; at += ENTRY) {
      if (!meets(words[at], words[at + 1], usedLow, usedHigh)) {
        int far = (int) words[at + 2];
        addFull(
            links(end, far), low | (words[at] & ~low(far)), high | (words[at + 1] & ~high(far)));
      }
    }
  }

  /** Chains a semi to fulls or, given no key, a full to semis. */
  private void chainSemis(int end, long low, long high, int key, Carriers others) {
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

  void addFull(Links links, long low, long high) {
    if (links.addFull(low, high)) {
      fresh.add(low, high, index(links) << TAG_BITS | NO_KEY);
    }
  }

  private void addSemi(int one, int other, long withEndLow, long withEndHigh, int key) {
    long low = withEndLow & ~low(other);
    long high = withEndHigh & ~high(other);
    Links links = links(one, other);
    if (!links.addSemi(low, high, key)) {
      return;
    }
    if (!links.awaitsOrRule && links.semisCover() && awaitingCount < MAX_DERIVED) {
      links.awaitsOrRule = true;
      awaitingOrRule[awaitingCount++] = index(links);
    }
    if (groups.has(one) && groups.has(other)) {
      fresh.add(low, high, index(links) << TAG_BITS | key);
    }
  }

  private int index(Links links) {
    return indexOfPair[links.one * COUNT + links.other] - 1;
  }

  private Links links(int one, int other) {
    int index = indexOfPair[one * COUNT + other];
    return index != 0 ? pairs[index - 1] : newLinks(one, other);
  }

  private Links newLinks(int one, int other) {
    if (pairCount == pairs.length) {
      pairs = Arrays.copyOf(pairs, pairCount + COUNT);
      for (int index = pairCount; index < pairs.length; index++) {
        pairs[index] = new Links();
      }
    }
    Links links = pairs[pairCount++];
    indexOfPair[one * COUNT + other] = indexOfPair[other * COUNT + one] = (short) pairCount;
    links.reset(one, other, captured);
    return links;
  }
}
