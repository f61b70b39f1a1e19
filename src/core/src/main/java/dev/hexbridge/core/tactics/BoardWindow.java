package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.distances.Edge;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The part of a position that a {@link GraphBoard} holds. That is all of it up to 11x11, and on
 * larger boards once enough cells are taken or {@linkplain TiledFillIn filled in}. Otherwise it is
 * a <em>window</em>: the cells nearest to one colour's shortest chains, with every other cell given
 * to the opponent. A win in spite of that gift is a real win; a loss there proves nothing.
 */
public final class BoardWindow {
  private static final int SHRINK_STEP = 4;

  private final GroupGrid grid = new GroupGrid();
  private final PointNumbering numbering;
  private GraphBoard board = new GraphBoard();
  private @Nullable Colour attacker;
  private @Nullable TiledFillIn tiledFillIn;
  private Position filled = Position.empty(Size.square(1));
  private FilledCells tiled = new FilledCells();

  /** Starts with nothing loaded. */
  public BoardWindow() {
    this(new PointNumbering());
  }

  BoardWindow(PointNumbering numbering) {
    this.numbering = numbering;
  }

  /** Loads a whole position, or returns false if it is too large even when filled in. */
  public boolean loadWhole(Position position) {
    attacker = null;
    filled = position;
    tiled = new FilledCells();
    if (load(position)) {
      return true;
    }
    if (tiledFillIn == null) {
      tiledFillIn = new TiledFillIn(numbering);
    }
    filled = tiledFillIn.fill(position);
    tiled = tiledFillIn.settled();
    return load(filled);
  }

  /** Returns the position that {@link #loadWhole} last tried, from which to take windows. */
  public Position filled() {
    return filled;
  }

  /** Returns the cells that {@link #loadWhole} last filled in to make the position smaller. */
  public FilledCells tiled() {
    return tiled;
  }

  /**
   * Loads a window.
   *
   * @param variant 0 for the nearest cells; other numbers blur the choice, each in its own way
   */
  public void loadWindow(Position position, Colour colour, int variant) {
    attacker = colour;
    List<Cell> cells = byDetour(position, colour, variant);
    for (int kept = Math.min(cells.size(), numbering.capacity()); ; kept -= SHRINK_STEP) {
      if (load(confined(position, colour, cells.subList(0, Math.max(0, kept))))) {
        return;
      }
    }
  }

  /** Returns a position in which a colour's opponent holds every empty cell but some. */
  public static Position confined(Position position, Colour colour, Collection<Cell> kept) {
    Size size = position.size();
    boolean[] isKept = new boolean[size.stride() * size.height()];
    kept.forEach(cell -> isKept[size.bit(cell)] = true);
    List<Cell> own = position.stones(colour);
    List<Cell> given = position.stones(colour.opponent());
    position.emptyCells().stream().filter(cell -> !isKept[size.bit(cell)]).forEach(given::add);
    boolean red = colour == Colour.RED;
    return Position.of(size, red ? own : given, red ? given : own, position.toMove());
  }

  /** Loads a position as it stands, or returns false if it is too large. */
  boolean load(Position position) {
    if (position.size().area() - position.stoneCount() > numbering.capacity()) {
      return false;
    }
    board = new GraphBoard();
    grid.load(position);
    return numbering.load(grid, grid.emptySquares(), board);
  }

  private static List<Cell> byDetour(Position position, Colour colour, int variant) {
    Size size = position.size();
    int[] fromFirst = new int[size.stride() * size.height()];
    int[] fromLast = new int[fromFirst.length];
    Distances distances = new Distances(size);
    distances.fromEdge(position, Edge.first(colour), fromFirst);
    distances.fromEdge(position, Edge.last(colour), fromLast);
    // The blur is a tilt across the board, since scattered holes would spoil every template.
    SplittableRandom random = new SplittableRandom(variant);
    double perColumn = variant == 0 ? 0 : random.nextDouble(-0.5, 0.5);
    double perRow = variant == 0 ? 0 : random.nextDouble(-0.5, 0.5);
    double[] detour = new double[fromFirst.length];
    List<Cell> cells = position.emptyCells();
    for (Cell cell : cells) {
      int bit = size.bit(cell);
      detour[bit] =
          fromFirst[bit] + fromLast[bit] + perColumn * cell.column() + perRow * cell.row();
    }
    cells.sort(Comparator.comparingDouble(cell -> detour[size.bit(cell)]));
    return cells;
  }

  /** Returns the loaded board, before any fill-in of its own. */
  public GraphBoard board() {
    return board;
  }

  /** Tells whether a colour's win on the board is a win in the position. */
  public boolean proves(Colour winner) {
    return attacker == null || attacker == winner;
  }

  /** Returns the verdict for a win on the board, by a point or {@link StaticAnalysis#ANY_MOVE}. */
  public Verdict won(Position position, Colour winner, int move) {
    return Verdict.won(position, winner, move == StaticAnalysis.ANY_MOVE ? null : cell(move));
  }

  /** Returns the cell at an empty point of the board. */
  public Cell cell(int point) {
    return numbering.cell(point);
  }

  /** Returns the cells at empty points of the board. */
  public List<Cell> cells(PointSet points) {
    List<Cell> cells = new ArrayList<>(points.count());
    for (int point = points.first(); point < Points.COUNT; point = points.after(point)) {
      cells.add(cell(point));
    }
    return cells;
  }

  /** Returns the point of a stone's group, or a negative number if the board does not hold it. */
  int groupPoint(Cell stone) {
    return numbering.groupPoint(grid.group(GroupGrid.square(stone)));
  }

  /** Returns the point of an empty cell, or a negative number if the board does not hold it. */
  public int point(Cell cell) {
    return numbering.point(cell);
  }
}
