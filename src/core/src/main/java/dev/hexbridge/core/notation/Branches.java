package dev.hexbridge.core.notation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds variations to a tree. */
final class Branches {
  private Branches() {}

  /**
   * Adds a line after the other variations at a head, and returns the head of its last move. As far
   * as the tree has the line already, it is followed. The main line never gets longer.
   */
  static TreePlace add(TreePlace head, List<SgfNode> line) {
    TreePlace fork = head;
    int known = 0;
    for (; known < line.size(); known++) {
      TreePlace same = continuation(fork, line.get(known).move());
      if (same == null) {
        break;
      }
      fork = same;
    }
    return known == line.size() ? fork : grow(fork, line.subList(known, line.size()));
  }

  private static TreePlace grow(TreePlace head, List<SgfNode> line) {
    List<TreePlace> parts = head.parts();
    int last = parts.size() - 1;
    while (last > 0 && parts.get(last).node().values().isEmpty()) {
      last--;
    }
    TreePlace fork = parts.get(last);
    if (fork.node().children().isEmpty() && fork.isOnMainLine()) {
      // An only child would lengthen the main line.
      fork = fork.with(node -> node.withChild(0, SgfNode.EMPTY));
    }
    int turn = fork.node().children().size();
    TreePlace end = fork.with(node -> node.withChild(turn, SgfNode.chain(line))).child(turn);
    for (int added = 1; added < line.size(); added++) {
      end = end.child(0);
    }
    return end.head();
  }

  /** Finds the child that makes a move in a head's position, and does nothing else to it. */
  private static @Nullable TreePlace continuation(TreePlace head, @Nullable SgfValue move) {
    List<TreePlace> parts = head.parts();
    for (int index = parts.size() - 1; index >= 0 && move != null; index--) {
      TreePlace part = parts.get(index);
      for (int turn = 0; turn < part.node().children().size(); turn++) {
        SgfNode child = part.node().children().get(turn);
        if (child.first(move::says) != null && child.upToNextMove().noneMatch(Branches::setsUp)) {
          return part.child(turn);
        }
      }
      if (setsUp(part.node())) {
        break;
      }
    }
    return null;
  }

  private static boolean setsUp(SgfNode node) {
    return node.first(SgfValue::editsStones) != null;
  }
}
