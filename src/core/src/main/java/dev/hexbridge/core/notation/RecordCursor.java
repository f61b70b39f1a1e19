package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * A record with one {@linkplain TreeNode node} of its tree picked out, to look at or to edit.
 * Immutable: an edit returns a cursor in a new record, which keeps everything else.
 */
public final class RecordCursor {
  private final GameRecord record;
  private final TreePlace head;

  private RecordCursor(GameRecord record, TreePlace head) {
    this.record = record;
    this.head = head;
  }

  static RecordCursor at(GameRecord record, int number) {
    TreePlace root = new TreePlace(record.root());
    return root.onwards()
        .filter(place -> number >= 0 && place.isHead())
        .skip(Math.max(0, number))
        .findFirst()
        .map(head -> new RecordCursor(record, head))
        .orElseThrow(() ->
            new InvalidInputException(
                "The record has no node %s. Choose one from 0 to %s."
                    .formatted(number, root.onwards().filter(TreePlace::isHead).count() - 1)));
  }

  /** Returns the whole record, which stands at the end of its main line. */
  public GameRecord record() {
    return record.withTree(record.root());
  }

  /** Returns the node's number. */
  public int number() {
    return (int)
        new TreePlace(record.root())
            .onwards()
            .takeWhile(place -> !place.isReachedLike(head))
            .filter(TreePlace::isHead)
            .count();
  }

  /**
   * Returns the game at this node.
   *
   * @throws InvalidInputException if the variation that leads here is illegal
   */
  public Game game() {
    if (head.isOnMainLine()) {
      return record.gameAt(number());
    }
    TreePlace end = end();
    List<SgfNode> line = end.path().stream().map(TreePlace::node).toList();
    Game game = SgfReader.replay(line, end.node().next(), record.setup().size());
    return game.withSwapRule(Boolean.TRUE.equals(record.swapRule()) || game.hasSwap());
  }

  /**
   * Goes to the end of a game that continues {@link #game}. The moves that the tree lacks become
   * its last variation there, and never lengthen the main line.
   */
  public RecordCursor after(Game continued) {
    Game here = game();
    int plies = here.plyCount();
    if (continued.plyCount() < plies
        || !continued.history().get(plies).position().equals(here.position())) {
      throw new InvalidInputException("The game does not go through this node.");
    }
    return at(Branches.add(head, SgfMoves.from(plies + 1, continued)));
  }

  /**
   * Returns the record of a game that continues {@link #game}, as {@link GameRecord#withGame} does.
   * The way to this node becomes its main line.
   */
  public GameRecord recordOf(Game continued) {
    if (head.isOnMainLine()) {
      return record.withGame(continued);
    }
    List<SgfNode> line = new ArrayList<>();
    for (TreePlace place : end().path()) {
      if (!line.isEmpty()) {
        line.set(line.size() - 1, line.getLast().withFirstChild(place.turn()));
      }
      line.add(place.node());
    }
    line.set(line.size() - 1, end().node().withChildren(List.of()));
    Game here = game();
    return new GameRecord(SgfNode.chain(line), here, here.plyCount()).cutTo(continued);
  }

  /** Replaces this node's comment; a blank text deletes it. */
  public RecordCursor withComment(String comment) {
    return at(head.with(node -> Comments.replaced(node, comment)));
  }

  /**
   * Deletes this node with all that follows it, and goes to the node before.
   *
   * @throws InvalidInputException on the main line
   */
  public RecordCursor deleted() {
    if (head.isOnMainLine()) {
      throw new InvalidInputException(
          "Only a variation can be deleted, and this is the main line.");
    }
    TreePlace fork = head.removed();
    List<SgfNode> left = fork.node().children();
    if (left.size() == 1 && left.getFirst().isEmptyLeaf()) {
      // It only kept the variations from lengthening the main line.
      fork = fork.child(0).removed();
    }
    return at(fork.head());
  }

  private TreePlace end() {
    List<TreePlace> parts = head.parts();
    return parts.getLast();
  }

  private RecordCursor at(TreePlace place) {
    return new RecordCursor(record.withTree(place.path().getFirst().node()), place);
  }
}
