package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Colour;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of a record's tree: the start, a move, or a variation that begins with no move. Its number
 * is its place in {@link GameRecord#nodes}.
 *
 * @param parent the number of the node before it, or null at the start
 * @param ply the number of moves up to it, its own included
 * @param move its move as written, or null. Off the main line it may be illegal, or no move at all
 * @param player the colour that the move's player held before it, or null
 * @param comment what the record says of it, or null
 */
public record TreeNode(
    @Nullable Integer parent,
    int ply,
    @Nullable String move,
    @Nullable Colour player,
    @Nullable String comment) {

  static List<TreeNode> listOf(SgfNode root) {
    List<TreeNode> nodes = new ArrayList<>();
    List<Integer> numberAtDepth = new ArrayList<>();
    new TreePlace(root)
        .onwards()
        .forEachOrdered(place -> {
          numberAtDepth.subList(place.depth(), numberAtDepth.size()).clear();
          Integer parent = place.depth() == 0 ? null : numberAtDepth.get(place.depth() - 1);
          if (place.isHead()) {
            nodes.add(of(place.node(), parent, parent == null ? 0 : nodes.get(parent).ply));
          }
          numberAtDepth.add(nodes.size() - 1);
        });
    return List.copyOf(nodes);
  }

  private static TreeNode of(SgfNode head, @Nullable Integer parent, int pliesBefore) {
    SgfValue move = head.move();
    String comment = Comments.of(head);
    return move == null
        ? new TreeNode(parent, pliesBefore, null, null, comment)
        : new TreeNode(parent, pliesBefore + 1, move.text(), move.player(), comment);
  }
}
