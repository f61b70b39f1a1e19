package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.SgfValue.letter;
import static java.util.stream.Collectors.toCollection;

import dev.hexbridge.core.board.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tree's main line, by ply. A ply's nodes are its move, or the root for ply 0, and those up to
 * the next move. Each edit returns a new root.
 */
final class MainLine {
  private final List<SgfNode> firstNodes = new ArrayList<>();

  /** Keeps one node of each ply, since nothing bounds how many a ply has. */
  MainLine(SgfNode root) {
    for (SgfNode node : root.mainLine()) {
      if (firstNodes.isEmpty() || node.move() != null) {
        firstNodes.add(node);
      }
    }
  }

  SgfNode root() {
    return firstNodes.getFirst();
  }

  @Nullable String comment(int ply) {
    return Comments.of(firstNodes.get(ply));
  }

  /** Takes a change to each ply's first node, and those after it up to the next move. */
  SgfNode withEachPly(BiFunction<SgfNode, Integer, SgfNode> change) {
    List<SgfNode> line = new ArrayList<>();
    for (int ply = 0; ply < firstNodes.size(); ply++) {
      change.apply(firstNodes.get(ply), ply).upToNextMove().forEach(line::add);
    }
    return SgfNode.chain(line);
  }

  /** Replaces all that follows a game of this line, and drops the result. */
  SgfNode withEnding(Game shared, List<SgfNode> ending) {
    int ply = shared.plyCount();
    List<SgfNode> line = nodesBefore(ply);
    int plyStart = line.size();
    nodesOf(ply).forEach(line::add);
    line.replaceAll(node -> node.without(value -> value.is("RE")));
    line.add(line.remove(line.size() - 1).withChildren(List.of()));
    // A turn out of order may have shown only in the move that is cut off.
    String turn = letter(shared.toMove());
    String stated = line.get(last(line, plyStart, node -> !node.text("PL").isEmpty())).text("PL");
    if (!turn.equals(stated.isEmpty() ? letter(SgfMoves.unedited(shared).toMove()) : stated)) {
      line.add(SgfNode.EMPTY.with("PL", turn));
    }
    line.addAll(ending);
    return SgfNode.chain(line);
  }

  private Stream<SgfNode> nodesOf(int ply) {
    return firstNodes.get(ply).upToNextMove();
  }

  private List<SgfNode> nodesBefore(int ply) {
    return IntStream.range(0, ply)
        .boxed()
        .flatMap(this::nodesOf)
        .collect(toCollection(ArrayList::new));
  }

  /** Returns the index of the last node of some kind in a line's last ply, or else of its first. */
  private static int last(List<SgfNode> line, int plyStart, Predicate<SgfNode> wanted) {
    int index = line.size() - 1;
    while (index > plyStart && !wanted.test(line.get(index))) {
      index--;
    }
    return index;
  }
}
