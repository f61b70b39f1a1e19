package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Numbers a small board's points as only a large board would, so that brute force reaches the high
 * word of every set, and windows.
 */
public final class TestNumbering {
  /** Where the points go. */
  public enum Layout {
    /** From 0 up, as outside the tests. */
    FROM_0,
    /** In the same order, but from a point shortly before 64, or from 64 itself. */
    ACROSS_64,
    /** Anywhere, in any order. */
    SHUFFLED
  }

  private final Layout layout;
  private final int[] points;

  public TestNumbering(Layout layout) {
    this(layout, FIRST_EDGE);
  }

  /** Takes the most that the cells and either colour's groups may number. */
  public TestNumbering(Layout layout, int capacity) {
    this.layout = layout;
    points = new int[capacity];
  }

  /** Chooses the points for the next load. They depend on the position alone. */
  public void renumber(Position position) {
    SplittableRandom random =
        new SplittableRandom(31 * position.word(Colour.RED, 0) + position.word(Colour.BLUE, 0));
    int cells = Math.min(points.length, position.size().area() - position.stoneCount());
    int start = layout == Layout.ACROSS_64 ? 64 - random.nextInt(cells + 1) : 0;
    int[] all = new int[FIRST_EDGE];
    Arrays.setAll(all, index -> (start + index) % FIRST_EDGE);
    for (int index = 0; index < points.length; index++) {
      int drawn = layout == Layout.SHUFFLED ? random.nextInt(index, FIRST_EDGE) : index;
      points[index] = all[drawn];
      all[drawn] = all[index];
    }
  }

  /** Returns a window that follows {@link #renumber}. */
  public BoardWindow window() {
    return new BoardWindow(numbering());
  }

  /** Returns tactics that follow {@link #renumber}. */
  public Tactics tactics() {
    return new Tactics(window());
  }

  /** Renumbers for a position, and returns it loaded whole. */
  public BoardWindow load(Position position) {
    renumber(position);
    BoardWindow window = window();
    if (!window.loadWhole(position)) {
      throw new AssertionError("Too large: " + position);
    }
    return window;
  }

  PointNumbering numbering() {
    return new PointNumbering(points);
  }
}
