package dev.hexbridge.core.notation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes a review into a tree, in place of any earlier one. All that it adds is signed, so that it
 * can be told from the owner's work later.
 */
final class ReviewNotes {
  private static final String SIGNATURE = SgfWriter.APPLICATION + ": ";

  /** A private property, whose value names the property of its node that a review added. */
  private static final String ADDED = "HB";

  private static final Set<String> ANNOTATIONS = Set.of("BM", "DO", "IT", "TE");

  private ReviewNotes() {}

  static SgfNode written(GameRecord record, Map<Integer, ReviewNote> notesByPly) {
    SgfNode root = requireNonNull(record.root().rebuilt(ReviewNotes::withoutNotes));
    root =
        new MainLine(root)
            .withEachPly((head, ply) -> {
              ReviewNote note = notesByPly.get(ply);
              return note == null ? head : annotated(head, note);
            });
    for (Map.Entry<Integer, ReviewNote> entry : new TreeMap<>(notesByPly).entrySet()) {
      List<Move> line = entry.getValue().betterLine();
      if (!line.isEmpty()) {
        root = withBetterLine(root, record.gameAt(entry.getKey()), line);
      }
    }
    return root;
  }

  private static SgfNode annotated(SgfNode head, ReviewNote note) {
    SgfNode commented = Comments.extended(head, SIGNATURE + note.text().replaceAll("\\R", " "));
    // A move has one annotation at most, and the owner's stays.
    if (note.mark() == null
        || head.first(value -> ANNOTATIONS.contains(value.property())) != null) {
      return commented;
    }
    return switch (note.mark()) {
      case DOUBTFUL -> commented.with("DO", "").with(ADDED, "DO");
      case BAD -> commented.with("BM", "1").with(ADDED, "BM");
      case VERY_BAD -> commented.with("BM", "2").with(ADDED, "BM");
    };
  }

  private static SgfNode withBetterLine(SgfNode root, Game played, List<Move> line) {
    Ply blamed = requireNonNull(played.lastPly());
    Game better = requireNonNull(played.previous()).play(line.getFirst(), blamed.player());
    for (Move move : line.subList(1, line.size())) {
      better = better.play(move);
    }
    List<SgfNode> nodes = new ArrayList<>(SgfMoves.from(played.plyCount(), better));
    nodes.replaceAll(node -> node.with(ADDED, requireNonNull(node.move()).property()));
    TreePlace first = Branches.add(mainHead(root, played.plyCount() - 1), nodes.subList(0, 1));
    first = first.with(node -> Comments.extended(node, SIGNATURE + "better than " + blamed.move()));
    return Branches.add(first, nodes.subList(1, nodes.size())).path().getFirst().node();
  }

  private static TreePlace mainHead(SgfNode root, int ply) {
    return new TreePlace(root)
        .onwards()
        .filter(TreePlace::isHead)
        .skip(ply)
        .findFirst()
        .orElseThrow();
  }

  /** Drops a move of ours, unless the owner has added to it or made it the main line. */
  private static @Nullable SgfNode withoutNotes(SgfNode node, boolean onMainLine) {
    String added = node.text(ADDED);
    boolean annotated = ANNOTATIONS.contains(added);
    List<SgfValue> values = new ArrayList<>();
    for (SgfValue value : node.values()) {
      if (value.is("C") && value.text().contains(SIGNATURE)) {
        String owners =
            value.text().lines().filter(line -> !line.startsWith(SIGNATURE)).collect(joining("\n"));
        if (!owners.isBlank()) {
          values.add(new SgfValue("C", owners));
        }
      } else if (!(annotated && (value.is(ADDED) || value.is(added)))) {
        values.add(value);
      }
    }
    boolean onlyOurs =
        !added.isEmpty()
            && !annotated
            && values.stream().allMatch(value -> value.is(ADDED) || value.is(added));
    return onlyOurs && node.children().isEmpty() && !onMainLine
        ? null
        : new SgfNode(values, node.children());
  }
}
