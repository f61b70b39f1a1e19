package dev.hexbridge.cli;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.engine.Explanation;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.paths.VirtualConnection;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An explanation for a terminal: its lists, and a diagram of the win or else of the threats. */
final class ExplanationText {
  private final Map<Cell, Character> marks = new HashMap<>();
  private final List<String> legend = new ArrayList<>();

  private ExplanationText() {}

  static void print(Position position, @Nullable Move move, Explanation why, PrintWriter out) {
    boolean anyMove = !why.mustplay().isEmpty() && why.mustplay().equals(position.emptyCells());
    out.println("line     " + listed(why.line()));
    out.println("carrier  " + listed(why.carrier()));
    out.println("mustplay " + (anyMove ? "anywhere" : listed(why.mustplay())));
    out.println("dead     " + listed(why.dead()));
    out.printf(
        "captured by red %s; by blue %s%n",
        listed(why.capturedByRed()), listed(why.capturedByBlue()));
    ExplanationText diagram = new ExplanationText();
    diagram.mark(move instanceof Cell cell ? List.of(cell) : List.of(), '*', "winning move");
    List<VirtualConnection> links = Objects.requireNonNullElse(why.connections(), List.of());
    for (int index = 0; index < links.size(); index++) {
      VirtualConnection link = links.get(index);
      char digit = Character.forDigit((index + 1) % 10, 10);
      diagram.mark(link.cells(), digit, described(link));
    }
    if (why.carrier() != null) {
      diagram.mark(why.carrier(), '+', "carrier");
    } else {
      diagram.mark(anyMove ? List.of() : why.mustplay(), '!', "mustplay");
    }
    diagram.mark(why.capturedByRed(), 'r', "captured by red");
    diagram.mark(why.capturedByBlue(), 'b', "captured by blue");
    diagram.mark(why.dead(), 'x', "dead");
    if (!diagram.legend.isEmpty()) {
      out.println("\n" + Diagrams.draw(position, diagram.marks) + "\n");
      diagram.legend.forEach(out::println);
      out.println();
    }
  }

  /** Marks those of some cells that have no mark yet. */
  private void mark(List<Cell> cells, char mark, String meaning) {
    int before = marks.size();
    cells.forEach(cell -> marks.putIfAbsent(cell, mark));
    if (marks.size() > before) {
      legend.add(mark + "  " + meaning);
    }
  }

  private static String described(VirtualConnection link) {
    String name = link.name() == null ? "" : ", " + link.name();
    return link.from() + " to " + link.to() + name + ": " + Text.moves(link.cells());
  }

  private static String listed(@Nullable List<? extends Move> moves) {
    return moves == null ? "unknown" : Text.movesOrNone(moves);
  }
}
