package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;

/**
 * {@link FillIn} for a position with more points than a {@link GraphBoard} holds. It takes a piece
 * at a time: each walled-off region, and overlapping square tiles. What is left may then fit whole.
 */
final class TiledFillIn {
  /** A tile's rim is never filled, so this much keeps any two neighbours inside some tile's rim. */
  private static final int OVERLAP = 3;

  private final GroupGrid grid = new GroupGrid();
  private final FillIn fillIn = new FillIn(new HSearch());
  private final PointNumbering numbering;
  private final int tileSide;
  private Colour mover = Colour.RED;
  private FilledCells settled = new FilledCells();

  TiledFillIn(PointNumbering numbering) {
    this.numbering = numbering;
    // This leaves points for the groups around a tile. One that still does not fit is skipped.
    tileSide = Math.max(OVERLAP + 1, (int) Math.sqrt(numbering.capacity()) - 1);
  }

  /**
   * Returns a position with stones on its captured cells, and the mover's stones on its dead ones.
   * The winner is the same, also after any moves on the cells that are left. A move on a cell that
   * the mover was given is worth a pass. One on the opponent's may be worth more, as it forces a
   * reply.
   */
  Position fill(Position position) {
    mover = position.toMove();
    settled = new FilledCells();
    grid.load(position);
    for (boolean filled = true; filled; ) {
      filled = fillRegions();
      filled |= fillTiles(position.size());
    }
    return grid.toPosition(mover);
  }

  /** Returns the cells that the last call filled, but for those left over beside a chain. */
  FilledCells settled() {
    return settled;
  }

  private boolean fillRegions() {
    boolean filled = false;
    for (int[] region : grid.regions()) {
      filled |= fillIfDead(region) || fill(region);
    }
    return filled;
  }

  /** A region is dead if it has no two groups to join, or the game is over, however large it is. */
  private boolean fillIfDead(int[] region) {
    boolean over = grid.connects(Colour.RED) || grid.connects(Colour.BLUE);
    if (!over && touchesTwoGroups(region, Colour.RED) && touchesTwoGroups(region, Colour.BLUE)) {
      return false;
    }
    for (int square : region) {
      grid.place(square, mover);
      if (!over) {
        settled.dead().add(GroupGrid.cell(square));
      }
    }
    return true;
  }

  private boolean touchesTwoGroups(int[] region, Colour colour) {
    int found = -1;
    for (int square : region) {
      for (int step : GroupGrid.STEPS) {
        if (grid.holds(square + step, colour)) {
          int group = grid.group(square + step);
          if (found >= 0 && group != found) {
            return true;
          }
          found = group;
        }
      }
    }
    return false;
  }

  private boolean fillTiles(Size size) {
    boolean filled = false;
    for (int top = 0; top == 0 || top + OVERLAP < size.height(); top += tileSide - OVERLAP) {
      for (int left = 0; left == 0 || left + OVERLAP < size.width(); left += tileSide - OVERLAP) {
        filled |= fill(grid.emptySquares(left, top, tileSide));
      }
    }
    return filled;
  }

  private boolean fill(int[] piece) {
    GraphBoard board = new GraphBoard();
    if (!numbering.load(grid, piece, board)) {
      return false;
    }
    fillIn.fill(board);
    for (int square : piece) {
      int point = numbering.point(square);
      if (!board.cells().has(point)) {
        settled.note(GroupGrid.cell(square), board, point);
        grid.place(square, board.captured(mover.opponent()).has(point) ? mover.opponent() : mover);
      }
    }
    return board.cells().count() < piece.length;
  }
}
