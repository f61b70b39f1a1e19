package dev.hexbridge.core.notation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The comment on a move, which SGF may spread over its node and those up to the next move. */
final class Comments {
  private Comments() {}

  static @Nullable String of(SgfNode head) {
    // A joining collector would hold every part as an object until the end.
    StringBuilder comment = new StringBuilder();
    head.upToNextMove()
        .flatMap(node -> node.values().stream())
        .filter(value -> value.is("C"))
        .map(SgfValue::stripped)
        .filter(text -> !text.isEmpty())
        .forEachOrdered(text -> comment.append(comment.isEmpty() ? "" : "\n").append(text));
    return comment.isEmpty() ? null : comment.toString();
  }

  /** Puts one text in place of all the parts; a blank one leaves none. */
  static SgfNode replaced(SgfNode head, String comment) {
    List<SgfNode> nodes = new ArrayList<>(head.upToNextMove().toList());
    nodes.replaceAll(node -> node.without(value -> value.is("C")));
    String text = Blanks.stripped(comment);
    if (!text.isEmpty()) {
      nodes.set(0, head.with("C", text));
    }
    return SgfNode.chain(nodes);
  }

  /** Adds a line after all the parts, and leaves those as they were written. */
  static SgfNode extended(SgfNode head, String line) {
    List<SgfNode> nodes = new ArrayList<>(head.upToNextMove().toList());
    for (int index = nodes.size() - 1; index >= 0; index--) {
      List<SgfValue> values = new ArrayList<>(nodes.get(index).values());
      for (int at = values.size() - 1; at >= 0; at--) {
        if (values.get(at).is("C") && !values.get(at).stripped().isEmpty()) {
          values.set(at, new SgfValue("C", values.get(at).stripped() + "\n" + line));
          nodes.set(index, new SgfNode(values, nodes.get(index).children()));
          return SgfNode.chain(nodes);
        }
      }
    }
    return head.with("C", line);
  }
}
