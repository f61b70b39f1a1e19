package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.paths.VirtualConnection;
import dev.hexbridge.core.paths.VirtualConnection.Border;
import dev.hexbridge.core.paths.VirtualConnection.End;
import dev.hexbridge.core.paths.VirtualConnection.Stone;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A win against the mover, told as a player would: link by link, from edge to edge. */
public final class Connections {
  private final Position position;
  private final Colour winner;
  private final @Nullable Cell key;
  private final GroupGrid grid = new GroupGrid();

  private Connections(Position position, @Nullable Cell key) {
    this.position = position;
    this.key = key;
    winner = position.toMove().opponent();
    grid.load(position);
  }

  /**
   * Returns the connections of the mover's opponent, or null if no chain of them is found.
   *
   * @param key the winning move, if that was played to reach this position
   * @param carrier the carrier of a win by tactics, which always gives a chain; without one, only
   *     templates are tried
   */
  public static @Nullable List<VirtualConnection> of(
      Position position, @Nullable Cell key, @Nullable Collection<Cell> carrier) {
    return new Connections(position, key).find(carrier);
  }

  private @Nullable List<VirtualConnection> find(@Nullable Collection<Cell> carrier) {
    if (grid.connects(winner)) {
      return key == null
          ? List.of()
          : List.of(new VirtualConnection(border(true), border(false), List.of(), key, null));
    }
    List<Link> links = Templates.find(position, winner);
    List<Link> segments = null;
    if (carrier != null) {
      segments = new Segments(position, carrier).links();
      links.addAll(segments);
      links.addAll(derivedWithin(carrier));
    }
    List<Link> chain = LinkChain.find(grid, winner, links, segments);
    return chain == null ? null : chain.stream().map(this::described).toList();
  }

  /** Returns what H-search finds between groups. Nothing is filled in, as that hides bridges. */
  private List<Link> derivedWithin(Collection<Cell> carrier) {
    BoardWindow window = new BoardWindow();
    if (!window.load(BoardWindow.confined(position, winner, carrier))) {
      return List.of();
    }
    Map<Integer, Integer> squareOfGroup = new LinkedHashMap<>();
    squareOfGroup.put(Points.FIRST_EDGE, grid.firstEdge(winner));
    squareOfGroup.put(Points.LAST_EDGE, grid.lastEdge(winner));
    for (Cell stone : position.stones(winner)) {
      squareOfGroup.putIfAbsent(window.groupPoint(stone), GroupGrid.square(stone));
    }
    HSearch search = new HSearch();
    search.startOnEdges(window.board().graph(winner));
    search.derive(false);
    List<Link> links = new ArrayList<>();
    PointSet points = new PointSet();
    for (int pair = 0; pair < search.pairCount(); pair++) {
      VcList vcs = search.pair(pair);
      Integer one = squareOfGroup.get(vcs.one());
      Integer other = squareOfGroup.get(vcs.other());
      for (int index = 0; one != null && other != null && index < vcs.fullCount(); index++) {
        vcs.full(index, points);
        links.add(new Link(one, other, window.cells(points), null));
      }
    }
    return List.copyOf(links);
  }

  private VirtualConnection described(Link link) {
    return new VirtualConnection(
        end(link, link.from()),
        end(link, link.to()),
        link.cells().stream().sorted().toList(),
        key != null && touches(link, grid.group(GroupGrid.square(key))) ? key : null,
        link.name());
  }

  private boolean touches(Link link, int group) {
    return around(link).anyMatch(square -> grid.group(square) == group);
  }

  /** Names a template's own end, and otherwise the part of the group that most cells touch. */
  private End end(Link link, int square) {
    int group = grid.group(square);
    List<End> parts =
        (link.name() != null ? IntStream.of(square) : around(link))
            .filter(part -> grid.group(part) == group)
            .mapToObj(this::stoneOrBorder)
            .toList();
    return Collections.max(
        parts, Comparator.comparingInt(end -> Collections.frequency(parts, end)));
  }

  /** Returns the winner's squares beside a link's cells, once for each cell that they touch. */
  private IntStream around(Link link) {
    return link.cells().stream()
        .flatMapToInt(cell -> IntStream.of(GroupGrid.STEPS).map(s -> GroupGrid.square(cell) + s))
        .filter(square -> grid.holds(square, winner));
  }

  private End stoneOrBorder(int square) {
    Size size = position.size();
    return size.contains(GroupGrid.column(square), GroupGrid.row(square))
        ? new Stone(GroupGrid.cell(square))
        : border(grid.group(square) == grid.firstEdge(winner));
  }

  private Border border(boolean first) {
    if (winner == Colour.RED) {
      return first ? Border.TOP : Border.BOTTOM;
    }
    return first ? Border.LEFT : Border.RIGHT;
  }
}
