package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.paths.Bridge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The connections that players know by name, found by their shapes in every orientation. */
final class Templates {
  /** Each is drawn above red's bottom edge: the stone, and a dot for each cell that it needs. */
  private static final List<EdgeTemplate> EDGE_TEMPLATES =
      List.of(
          new EdgeTemplate("edge bridge", List.of(" R", ". .")),
          new EdgeTemplate("ziggurat", List.of("  R .", " . . .", ". . . .")),
          new EdgeTemplate("template IIIb", List.of("  . R .", " . . . .", ". .   . .")),
          new EdgeTemplate(
              "fourth-row template",
              List.of("     R .", "  . . . . .", " . . . . . .", ". . . . . . .")));

  private Templates() {}

  private record EdgeTemplate(String name, List<String> rows) {
    /**
     * Returns the link from a stone to an edge, or null unless the shape fits there.
     *
     * @param towards 1 for the last edge, -1 for the first
     * @param sideways 1 or -1, for the shape or its mirror image
     */
    @Nullable Link at(Position position, Colour colour, Cell stone, int towards, int sideways) {
      boolean red = colour == Colour.RED;
      Size size = red ? position.size() : position.size().transposed();
      Cell top = red ? stone : stone.transposed();
      int edgeRow = top.row() + towards * rows.size();
      if (edgeRow != (towards > 0 ? size.height() : -1)) {
        return null;
      }
      List<Cell> cells = new ArrayList<>();
      for (int down = 0; down < rows.size(); down++) {
        String drawn = rows.get(down);
        for (int at = drawn.indexOf('.'); at >= 0; at = drawn.indexOf('.', at + 1)) {
          int halfCells = sideways * (at - rows.getFirst().indexOf('R'));
          int column = top.column() + towards * (halfCells - down) / 2;
          int row = top.row() + towards * down;
          if (!size.contains(column, row)) {
            return null;
          }
          cells.add(red ? new Cell(column, row) : new Cell(row, column));
        }
      }
      int edge = red ? GroupGrid.square(0, edgeRow) : GroupGrid.square(edgeRow, 0);
      return cells.stream().allMatch(position::isEmpty)
          ? new Link(GroupGrid.square(stone), edge, cells, name)
          : null;
    }
  }

  /** Returns all of a colour's templates. */
  static List<Link> find(Position position, Colour colour) {
    List<Link> links = new ArrayList<>();
    for (Bridge bridge : Bridge.all(position, colour)) {
      int one = GroupGrid.square(bridge.ends().getFirst());
      links.add(new Link(one, GroupGrid.square(bridge.ends().get(1)), bridge.carrier(), "bridge"));
    }
    for (Cell stone : position.stones(colour)) {
      for (EdgeTemplate template : EDGE_TEMPLATES) {
        for (int image = 0; image < 4; image++) {
          Link link = template.at(position, colour, stone, image < 2 ? 1 : -1, 1 - image % 2 * 2);
          if (link != null) {
            links.add(link);
          }
        }
      }
    }
    return links;
  }
}
