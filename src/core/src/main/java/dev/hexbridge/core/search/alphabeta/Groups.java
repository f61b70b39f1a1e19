package dev.hexbridge.core.search.alphabeta;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.distances.Edge;

/**
 * One colour's groups of touching stones. Each is held as its halo: the stones and every cell that
 * touches them. The colour's two edges are groups too, and must stay apart: a search never plays
 * the stone that ends the game.
 */
final class Groups {
  static final int FIRST_EDGE = 0;
  static final int LAST_EDGE = 1;
  static final int EDGES = 2;

  private final BitboardGeometry geometry;
  private final int words;

  /** The halos, one after the other. */
  long[] halos;

  int count = EDGES;

  /** Starts with the two edges and no stones. */
  Groups(BitboardGeometry geometry, Colour colour) {
    this.geometry = geometry;
    words = geometry.words;
    halos = new long[EDGES * words];
    System.arraycopy(Edge.first(colour).cells(geometry.size), 0, halos, 0, words);
    System.arraycopy(Edge.last(colour).cells(geometry.size), 0, halos, words, words);
  }

  /** Becomes a copy of other groups, or stays itself, with one more stone. */
  void setTo(Groups before, int stone) {
    long[] source = before.halos;
    int sourceCount = before.count;
    if (halos.length < (sourceCount + 1) * words) {
      halos = new long[2 * sourceCount * words];
    }
    int joined = -1;
    count = 0;
    for (int group = 0; group < sourceCount; group++) {
      boolean touches = (source[group * words + (stone >>> 6)] >>> stone & 1) != 0;
      if (touches && joined >= 0) {
        addTo(joined, source, group);
      } else {
        joined = touches ? count : joined;
        copyToEnd(source, group);
      }
    }
    if (joined >= 0) {
      addTo(joined, geometry.around, stone);
    } else {
      copyToEnd(geometry.around, stone);
    }
  }

  /** Returns the first group, from a given one on, whose halo holds a cell; or the count. */
  int touching(int cell, int from) {
    int group = from;
    while (group < count && (halos[group * words + (cell >>> 6)] >>> cell & 1) == 0) {
      group++;
    }
    return group;
  }

  /** Counts the cells of a set that touch both of two groups. */
  int countLinks(int one, int other, long[] cells) {
    int links = 0;
    for (int index = 0; index < words; index++) {
      links += Long.bitCount(links(one, other, index) & cells[index]);
    }
    return links;
  }

  /** Returns the first cell of a set that touches both of two groups, if there is one. */
  int firstLink(int one, int other, long[] cells) {
    for (int index = 0; index < words; index++) {
      long links = links(one, other, index) & cells[index];
      if (links != 0) {
        return BitboardGeometry.lowest(index, links);
      }
    }
    return BitboardGeometry.NONE;
  }

  private long links(int one, int other, int index) {
    return halos[one * words + index] & halos[other * words + index];
  }

  private void copyToEnd(long[] sets, int set) {
    for (int index = 0; index < words; index++) {
      halos[count * words + index] = sets[set * words + index];
    }
    count++;
  }

  private void addTo(int group, long[] sets, int set) {
    for (int index = 0; index < words; index++) {
      halos[group * words + index] |= sets[set * words + index];
    }
  }
}
