package dev.hexbridge.core.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An SGF node with the way to it from the root. Immutable.
 *
 * <p>Users see fewer nodes than SGF has. A <i>head</i> is the root, a move or the start of a
 * variation, and the nodes that follow it up to the next move count as part of it.
 */
final class TreePlace {
  private final SgfNode node;
  private final @Nullable TreePlace parent;
  private final int turn;
  private final int depth;

  TreePlace(SgfNode root) {
    this(root, null, 0);
  }

  private TreePlace(SgfNode node, @Nullable TreePlace parent, int turn) {
    this.node = node;
    this.parent = parent;
    this.turn = turn;
    this.depth = parent == null ? 0 : parent.depth + 1;
  }

  SgfNode node() {
    return node;
  }

  @Nullable TreePlace parent() {
    return parent;
  }

  /** Returns which child of its parent it is. */
  int turn() {
    return turn;
  }

  int depth() {
    return depth;
  }

  boolean isHead() {
    return parent == null || turn > 0 || node.move() != null;
  }

  /** Returns the head that this node is part of. */
  TreePlace head() {
    TreePlace place = this;
    while (!place.isHead()) {
      place = Objects.requireNonNull(place.parent);
    }
    return place;
  }

  TreePlace child(int index) {
    return new TreePlace(node.children().get(index), this, index);
  }

  /** Returns this place, and those that follow it up to the next move. */
  List<TreePlace> parts() {
    List<TreePlace> parts = new ArrayList<>();
    node.upToNextMove()
        .forEach(part -> parts.add(parts.isEmpty() ? this : parts.getLast().child(0)));
    return parts;
  }

  /** Returns this place and every later one, in the order in which SGF writes them. */
  Stream<TreePlace> onwards() {
    return Stream.iterate(this, Objects::nonNull, TreePlace::following);
  }

  /** Returns the places from the root to this one. */
  List<TreePlace> path() {
    List<TreePlace> path = new ArrayList<>(depth + 1);
    for (TreePlace place = this; place != null; place = place.parent) {
      path.add(place);
    }
    Collections.reverse(path);
    return path;
  }

  boolean isOnMainLine() {
    return path().stream().allMatch(place -> place.turn == 0);
  }

  /** Tells whether another place, perhaps in another tree, is reached by the same turns. */
  boolean isReachedLike(TreePlace other) {
    TreePlace mine = this;
    TreePlace theirs = other;
    while (mine != null
        && theirs != null
        && mine.depth == theirs.depth
        && mine.turn == theirs.turn) {
      mine = mine.parent;
      theirs = theirs.parent;
    }
    return mine == null;
  }

  /** Returns this place in a tree in which its node is changed. */
  TreePlace with(UnaryOperator<SgfNode> change) {
    SgfNode changed = change.apply(node);
    for (TreePlace place = this; place.parent != null; place = place.parent) {
      changed = place.parent.node.withChild(place.turn, changed);
    }
    TreePlace same = new TreePlace(changed);
    for (TreePlace step : path().subList(1, depth + 1)) {
      same = same.child(step.turn);
    }
    return same;
  }

  /** Returns the parent, in a tree without this node and all after it. */
  TreePlace removed() {
    return Objects.requireNonNull(parent).with(fork -> fork.withoutChild(turn));
  }

  private @Nullable TreePlace following() {
    if (!node.children().isEmpty()) {
      return child(0);
    }
    for (TreePlace place = this; place.parent != null; place = place.parent) {
      if (place.turn + 1 < place.parent.node.children().size()) {
        return place.parent.child(place.turn + 1);
      }
    }
    return null;
  }
}
