package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.SgfValue.letter;
import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tree's main line, by ply. A ply's nodes are its move, or the root for ply 0, and those up to
 * the next move. Each edit returns a new root.
 */
final class MainLine {
  private final List<SgfNode> nodes;
  private final int[] plyStarts;

  MainLine(SgfNode root) {
    List<SgfNode> line = root.mainLine();
    nodes = line;
    plyStarts =
        IntStream.rangeClosed(0, line.size())
            .filter(index -> index == 0 || index == line.size() || line.get(index).move() != null)
            .toArray();
  }

  SgfNode root() {
    return nodes.get(0);
  }

  @Nullable String comment(int ply) {
    String comment = comment(nodes.subList(plyStarts[ply], plyStarts[ply + 1]));
    return comment.isEmpty() ? null : comment;
  }

  SgfNode withComments(Map<Integer, String> addedByPly) {
    List<SgfNode> line = new ArrayList<>(nodes);
    addedByPly.forEach(
        (ply, added) -> {
          int index = last(ply, node -> !node.text("C").isEmpty());
          String had = comment(List.of(line.get(index)));
          line.set(index, line.get(index).with("C", had.isEmpty() ? added : had + "\n" + added));
        });
    return SgfNode.chain(line);
  }

  /** Replaces all that follows a game of this line, and drops the result. */
  SgfNode withEnding(Game shared, List<SgfNode> ending) {
    int ply = shared.plyCount();
    List<SgfNode> line = new ArrayList<>(nodes.subList(0, plyStarts[ply + 1]));
    line.replaceAll(node -> node.without(value -> value.is("RE")));
    line.add(line.remove(line.size() - 1).withChildren(List.of()));
    // A turn out of order may have shown only in the move that is cut off.
    String turn = letter(shared.toMove());
    String stated = nodes.get(last(ply, node -> !node.text("PL").isEmpty())).text("PL");
    if (!turn.equals(stated.isEmpty() ? letter(SgfMoves.unedited(shared).toMove()) : stated)) {
      line.add(SgfNode.EMPTY.with("PL", turn));
    }
    line.addAll(ending);
    return SgfNode.chain(line);
  }

  SgfNode withBranch(int ply, List<SgfNode> branch) {
    int index = last(ply, node -> !node.values().isEmpty());
    SgfNode fork = nodes.get(index);
    if (fork.children().isEmpty() && !branch.isEmpty()) {
      // An only child would lengthen the main line.
      fork = fork.withChildren(List.of(SgfNode.EMPTY));
    }
    List<SgfNode> line = new ArrayList<>(nodes.subList(0, index));
    line.add(fork.withBranch(branch));
    return SgfNode.chain(line);
  }

  /** Returns the index of a ply's last node of some kind, or else of its first node. */
  private int last(int ply, Predicate<SgfNode> wanted) {
    int index = plyStarts[ply + 1] - 1;
    while (index > plyStarts[ply] && !wanted.test(nodes.get(index))) {
      index--;
    }
    return index;
  }

  private static String comment(List<SgfNode> nodes) {
    return nodes.stream()
        .flatMap(node -> node.values().stream())
        .filter(value -> value.is("C"))
        .map(SgfValue::stripped)
        .filter(text -> !text.isEmpty())
        .collect(joining("\n"));
  }
}
