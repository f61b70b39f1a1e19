package dev.hexbridge.core.board;

/** Finds whether a colour's stones join its edges, by flooding whole rows at a time. */
final class Connection {
  private Connection() {}

  static boolean exists(Position position, Colour colour) {
    Size size = position.size();
    boolean red = colour == Colour.RED;
    if (position.count(colour) < (red ? size.height() : size.width())) {
      return false;
    }
    // A spare row at each end saves the bounds checks.
    long[] reached = new long[size.height() + 2];
    reached[0] = red ? -1 : 0;
    long leftEdge = red ? 0 : 1;
    long rightEdge = red ? 0 : 1L << (size.width() - 1);
    boolean grew = true;
    while (grew) {
      grew = false;
      for (int row = 1; row <= size.height(); row++) {
        long above = reached[row - 1];
        long below = reached[row + 1];
        long seeds = reached[row] | leftEdge | above | above >>> 1 | below | below << 1;
        long flooded = floodRow(seeds, position.row(colour, row - 1));
        if ((flooded & rightEdge) != 0) {
          return true;
        }
        grew |= flooded != reached[row];
        reached[row] = flooded;
      }
    }
    return red && reached[size.height()] != 0;
  }

  private static long floodRow(long seeds, long stones) {
    long flooded = seeds & stones;
    for (long before = 0; before != flooded; ) {
      before = flooded;
      flooded |= (flooded << 1 | flooded >>> 1) & stones;
    }
    return flooded;
  }
}
