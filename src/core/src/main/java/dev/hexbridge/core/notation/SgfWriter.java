package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Writes SGF in HexGui's dialect. */
final class SgfWriter {
  static final String APPLICATION = "Hexbridge";

  /** Counts changes in what this class writes, not releases. */
  private static final int DIALECT_VERSION = 2;

  private static final int MOVES_A_LINE = 10;

  private final StringBuilder sgf = new StringBuilder();
  private int moveCount;

  private SgfWriter() {}

  static String write(GameRecord record) {
    record.requireOneSize("SGF");
    SgfWriter writer = new SgfWriter();
    writer.addTree(root(record.ply() == record.plies() ? record : record.cutTo(record.game())));
    return writer.sgf.append('\n').toString();
  }

  /** Returns the record's tree, under a root that describes the file as it is written here. */
  private static SgfNode root(GameRecord record) {
    Size size = record.setup().size();
    SgfNode header =
        SgfNode.EMPTY
            .with("FF", "4")
            .with("GM", "11")
            .with("CA", "UTF-8")
            .with("AP", APPLICATION + ":" + DIALECT_VERSION)
            .with("SZ", size.width() + (size.isSquare() ? "" : ":" + size.height()));
    List<SgfValue> values = new ArrayList<>(header.values());
    values.addAll(record.root().without(own -> !header.text(own.property()).isEmpty()).values());
    SgfNode root = new SgfNode(values).withChildren(record.root().children());
    Boolean swapRule = record.swapRule();
    if (swapRule != null) {
      root = GameInfo.withSwapRule(root, swapRule);
    }
    Colour winner = record.result();
    return winner == null ? root : GameInfo.withWinner(root, record.game().startingColour(winner));
  }

  private void addTree(SgfNode root) {
    Deque<Iterator<SgfNode>> forks = new ArrayDeque<>();
    forks.push(List.of(root).iterator());
    while (!forks.isEmpty()) {
      if (forks.element().hasNext()) {
        sgf.append('(');
        forks.push(addUpToFork(forks.element().next()).children().iterator());
      } else {
        forks.pop();
        sgf.append(forks.isEmpty() ? "" : ")");
      }
    }
  }

  /** Returns the last node added, which has no children or several. */
  private SgfNode addUpToFork(SgfNode first) {
    SgfNode node = first;
    addNode(node);
    while (node.children().size() == 1) {
      node = node.children().getFirst();
      if (!node.values().isEmpty()) {
        addNode(node);
      }
    }
    return node;
  }

  private void addNode(SgfNode node) {
    sgf.append(node.move() != null && moveCount++ % MOVES_A_LINE == 0 ? "\n;" : ";");
    String property = "";
    for (SgfValue value : node.values()) {
      String escaped = value.text().replace("\\", "\\\\").replace("]", "\\]");
      sgf.append(value.is(property) ? "" : value.property());
      sgf.append('[').append(escaped).append(']');
      property = value.property();
    }
  }
}
