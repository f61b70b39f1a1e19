package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.SgfValue.letter;
import static java.util.stream.Collectors.toCollection;

import dev.hexbridge.core.board.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    return firstNodes.get(0);
  }

  @Nullable String comment(int ply) {
    String comment = comment(nodesOf(ply));
    return comment.isEmpty() ? null : comment;
  }

  SgfNode withComments(Map<Integer, String> addedByPly) {
    List<SgfNode> line = new ArrayList<>();
    for (int ply = 0; ply < firstNodes.size(); ply++) {
      int plyStart = line.size();
      nodesOf(ply).forEach(line::add);
      String added = addedByPly.get(ply);
      if (added != null) {
        int index = last(line, plyStart, node -> !node.text("C").isEmpty());
        String had = comment(Stream.of(line.get(index)));
        line.set(index, line.get(index).with("C", had.isEmpty() ? added : had + "\n" + added));
      }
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

  SgfNode withBranch(int ply, List<SgfNode> branch) {
    List<SgfNode> line = nodesBefore(ply);
    int plyStart = line.size();
    nodesOf(ply).forEach(line::add);
    int index = last(line, plyStart, node -> !node.values().isEmpty());
    SgfNode fork = line.get(index);
    if (fork.children().isEmpty() && !branch.isEmpty()) {
      // An only child would lengthen the main line.
      fork = fork.withChildren(List.of(SgfNode.EMPTY));
    }
    line.set(index, fork.withBranch(branch));
    return SgfNode.chain(line.subList(0, index + 1));
  }

  private Stream<SgfNode> nodesOf(int ply) {
    SgfNode first = firstNodes.get(ply);
    return Stream.concat(
        Stream.of(first),
        Stream.iterate(first.next(), node -> node != null && node.move() == null, SgfNode::next));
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

  private static String comment(Stream<SgfNode> nodes) {
    // A joining collector would hold every part as an object until the end.
    StringBuilder comment = new StringBuilder();
    nodes
        .flatMap(node -> node.values().stream())
        .filter(value -> value.is("C"))
        .map(SgfValue::stripped)
        .filter(text -> !text.isEmpty())
        .forEachOrdered(text -> comment.append(comment.isEmpty() ? "" : "\n").append(text));
    return comment.toString();
  }
}
