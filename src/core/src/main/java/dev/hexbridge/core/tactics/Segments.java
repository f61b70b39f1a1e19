package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The carrier of a win against the mover, cut at each group that all of its chains pass through.
 * The winner must hold every segment on its own, so each is a virtual connection. They are the
 * biconnected components between the edges; a cell in any other is on no chain, and is dropped.
 */
public final class Segments {
  private final GroupGrid grid = new GroupGrid();
  private final Map<Integer, List<Integer>> touching = new HashMap<>();
  private final int[] visitedAt = new int[GroupGrid.SQUARES];
  private final Deque<Integer> unassigned = new ArrayDeque<>();
  private final List<Link> links = new ArrayList<>();
  private final int lastEdge;
  private int visits;

  /** Cuts a carrier with which the mover's opponent wins. */
  public Segments(Position position, Collection<Cell> carrier) {
    Colour winner = position.toMove().opponent();
    grid.load(position);
    carrier.forEach(cell -> touching.put(GroupGrid.square(cell), new ArrayList<>()));
    for (Cell cell : carrier) {
      int square = GroupGrid.square(cell);
      for (int step : GroupGrid.STEPS) {
        int next = square + step;
        if (grid.holds(next, winner)) {
          touch(square, grid.group(next));
          touch(grid.group(next), square);
        } else if (touching.containsKey(next)) {
          touch(square, next);
        }
      }
    }
    lastEdge = grid.lastEdge(winner);
    visit(grid.firstEdge(winner));
    Collections.reverse(links);
  }

  /** Returns the cells of the carrier that lie on some chain, in row order. */
  public List<Cell> cells() {
    return links.stream().flatMap(link -> link.cells().stream()).sorted().toList();
  }

  /** Returns the segments, from the first edge to the last. */
  List<Link> links() {
    return links;
  }

  private void touch(int one, int other) {
    touching.computeIfAbsent(one, _ -> new ArrayList<>()).add(other);
  }

  /** Returns the earliest visit to a point that this one's subtree touches. */
  private int visit(int point) {
    visitedAt[point] = ++visits;
    unassigned.push(point);
    int earliest = visits;
    for (int next : touching.getOrDefault(point, List.of())) {
      if (visitedAt[next] != 0) {
        earliest = Math.min(earliest, visitedAt[next]);
        continue;
      }
      int reached = visit(next);
      earliest = Math.min(earliest, reached);
      if (reached >= visitedAt[point]) {
        closeComponent(point, next);
      }
    }
    return earliest;
  }

  private void closeComponent(int cut, int child) {
    List<Cell> cells = new ArrayList<>();
    while (visitedAt[unassigned.element()] >= visitedAt[child]) {
      int point = unassigned.pop();
      if (grid.isEmpty(point)) {
        cells.add(GroupGrid.cell(point));
      }
    }
    if (visitedAt[lastEdge] >= visitedAt[child]) {
      int end = links.isEmpty() ? lastEdge : links.getLast().from();
      links.add(new Link(cut, end, cells, null));
    }
  }
}
