package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the plainest chain of links from edge to edge in which no two share a cell. */
final class LinkChain {
  /** Stopping early only leaves a chain that is less plain. */
  private static final int MAX_STEPS = 20_000;

  private static final int UNREACHED = Integer.MAX_VALUE / 2;

  private final GroupGrid grid;
  private final int lastEdge;
  private final Map<Integer, List<Link>> leaving = new HashMap<>();

  /** By group, the cost of the rest of the way if links could overlap. */
  private final int[] leastCostOn = new int[GroupGrid.SQUARES];

  private final List<Link> chain = new ArrayList<>();
  private final Set<Cell> usedCells = new HashSet<>();
  private final boolean[] onChain = new boolean[GroupGrid.SQUARES];
  private @Nullable List<Link> best;
  private int bestCost;
  private int steps;

  private LinkChain(GroupGrid grid, Colour colour, List<Link> links, @Nullable List<Link> known) {
    this.grid = grid;
    lastEdge = grid.lastEdge(colour);
    best = known;
    bestCost = known == null ? UNREACHED : known.stream().mapToInt(LinkChain::cost).sum();
    List<Link> bothWays = new ArrayList<>(links);
    links.forEach(link -> bothWays.add(link.reversed()));
    estimateCosts(bothWays);
    bothWays.sort(Comparator.comparingInt(this::leastCostBy));
    for (Link link : bothWays) {
      leaving.computeIfAbsent(grid.group(link.from()), _ -> new ArrayList<>()).add(link);
    }
  }

  /** Returns the plainest chain of some links, or a known one if that is no worse; or null. */
  static @Nullable List<Link> find(
      GroupGrid grid, Colour colour, List<Link> links, @Nullable List<Link> known) {
    LinkChain search = new LinkChain(grid, colour, links, known);
    search.extend(grid.firstEdge(colour), 0);
    return search.best;
  }

  /** A template is known at a glance, and several small links are plainer than a large one. */
  private static int cost(Link link) {
    int cells = link.cells().size();
    return link.name() != null ? cells : cells * cells;
  }

  private void estimateCosts(List<Link> links) {
    Arrays.fill(leastCostOn, UNREACHED);
    leastCostOn[lastEdge] = 0;
    for (boolean fell = true; fell; ) {
      fell = false;
      for (Link link : links) {
        int from = grid.group(link.from());
        if (leastCostBy(link) < leastCostOn[from]) {
          leastCostOn[from] = leastCostBy(link);
          fell = true;
        }
      }
    }
  }

  private int leastCostBy(Link link) {
    return cost(link) + leastCostOn[grid.group(link.to())];
  }

  private void extend(int group, int cost) {
    if (group == lastEdge) {
      best = List.copyOf(chain);
      bestCost = cost;
      return;
    }
    onChain[group] = true;
    for (Link link : leaving.getOrDefault(group, List.of())) {
      if (cost + leastCostBy(link) >= bestCost || ++steps > MAX_STEPS) {
        break;
      }
      int next = grid.group(link.to());
      if (!onChain[next] && Collections.disjoint(usedCells, link.cells())) {
        chain.add(link);
        usedCells.addAll(link.cells());
        extend(next, cost + cost(link));
        link.cells().forEach(usedCells::remove);
        chain.remove(chain.size() - 1);
      }
    }
    onChain[group] = false;
  }
}
