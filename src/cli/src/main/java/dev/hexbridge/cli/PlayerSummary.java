package dev.hexbridge.cli;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Grade;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.Tokens;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sums up one player's reviewed games. It reads reviews as JSON, which is how they are saved. */
final class PlayerSummary {
  private static final String RESULTS_ROW = "%-34s %6s %6s %6s %7s%n";
  private static final String STAGE_ROW = "%-12s %6s %12s %13s %9s %9s%n";
  private static final int OPENINGS_LISTED = 15;
  private static final int MOVES_LISTED = 10;

  private enum Stage {
    OPENING,
    MIDDLE,
    ENDGAME;

    /** Games last in proportion to the board's side: usually three to five moves for each cell. */
    static Stage of(int ply, Size size) {
      double side = Math.sqrt(size.area());
      return ply <= side ? OPENING : ply <= 3 * side ? MIDDLE : ENDGAME;
    }
  }

  private record CostlyMove(double loss, String description, String link) {}

  private final NamedPlayer player;
  private final String page;
  private final Results all = new Results();
  private final Map<Colour, Results> byColour = new EnumMap<>(Colour.class);
  private final Map<String, Results> byOpening = new TreeMap<>();
  private final Map<Stage, Losses> byStage = new EnumMap<>(Stage.class);
  private final List<CostlyMove> costliest = new ArrayList<>();
  private int withoutMoves;
  private int cutShort;

  PlayerSummary(NamedPlayer player, String page) {
    this.player = player;
    this.page = page;
  }

  /** Takes one of the player's games, and its review. */
  void add(String label, ChosenGame chosen, JsonNode review) {
    GameRecord record = chosen.whole();
    if (record.plies() == 0) {
      withoutMoves++;
      return;
    }
    Colour start = requireNonNull(player.start(record));
    Game end = record.gameAt(record.plies());
    Colour held = end.sidesSwapped() ? start.opponent() : start;
    Boolean won = record.result() == null ? null : record.result() == held;
    all.add(won);
    byColour.computeIfAbsent(held, _ -> new Results()).add(won);
    byOpening.computeIfAbsent(opening(record, start), _ -> new Results()).add(won);
    cutShort += review.path("progress").asDouble() < 1 ? 1 : 0;

    String opponent = record.player(start.opponent(), record.gameAt(0));
    String game =
        (opponent == null ? "" : ", against " + quote(opponent))
            + (label.isEmpty() ? "" : ": " + label);
    List<Game> history = chosen.game().history();
    for (JsonNode move : review.path("moves")) {
      Game before = history.get(move.path("ply").asInt() - 1);
      if (before.startingColour(Tokens.colour(move.path("player").asText())) == start) {
        addMove(move, chosen, game);
      }
    }
  }

  void print(PrintWriter out) {
    out.println(
        "%s: %s games%s"
            .formatted(
                quote(player.name()),
                all.games,
                withoutMoves == 0 ? "" : ", and " + withoutMoves + " with no moves"));
    if (cutShort > 0) {
      out.println("The time ran out in " + cutShort + " reviews, which may miss errors.");
    }
    out.println();
    out.printf(RESULTS_ROW, "colour", "games", "won", "lost", "score");
    byColour.forEach((colour, results) -> results.print(colour.toString(), out));
    all.print("both", out);
    out.println();
    printOpenings(out);
    out.println();
    out.printf(STAGE_ROW, "stage", "moves", "loss a move", "inaccuracies", "mistakes", "blunders");
    byStage.forEach((stage, losses) -> losses.print(stage, out));
    out.println();
    out.println(costliest.isEmpty() ? "Every move was good." : "costliest moves");
    for (CostlyMove move : costliest) {
      out.printf(
          "%7s  %s%n%9s%s%n", Text.percent(move.loss()), move.description(), "", move.link());
    }
  }

  private void addMove(JsonNode move, ChosenGame chosen, String game) {
    int ply = move.path("ply").asInt();
    double loss = move.path("loss").asDouble();
    Grade grade = Grade.valueOf(move.path("grade").asText().toUpperCase(Locale.ROOT));
    Stage stage = Stage.of(ply, chosen.game().size());
    byStage.computeIfAbsent(stage, _ -> new Losses()).add(loss, grade);
    if (grade != Grade.GOOD) {
      String description =
          "%s. %s, best was %s%s"
              .formatted(ply, move.path("move").asText(), move.path("bestMove").asText(), game);
      costliest.add(new CostlyMove(loss, description, ReviewLinks.to(page, chosen, ply)));
      costliest.sort(Comparator.comparingDouble(CostlyMove::loss).reversed());
      costliest.subList(Math.min(MOVES_LISTED, costliest.size()), costliest.size()).clear();
    }
  }

  private void printOpenings(PrintWriter out) {
    out.printf(RESULTS_ROW, "opening", "games", "won", "lost", "score");
    List<String> openings = new ArrayList<>(byOpening.keySet());
    openings.sort(Comparator.comparingInt(name -> -requireNonNull(byOpening.get(name)).games));
    Results rest = new Results();
    for (int rank = 0; rank < openings.size(); rank++) {
      Results results = requireNonNull(byOpening.get(openings.get(rank)));
      if (rank < OPENINGS_LISTED) {
        results.print(openings.get(rank), out);
      } else {
        rest.add(results);
      }
    }
    if (rest.games > 0) {
      rest.print((openings.size() - OPENINGS_LISTED) + " others", out);
    }
  }

  /** Names a first move together with its twin, half a turn of the board away. */
  private static String opening(GameRecord record, Colour start) {
    Size size = record.setup().size();
    Ply first = requireNonNull(record.gameAt(1).lastPly());
    Move move = first.move();
    if (move instanceof Cell cell && size.bit(size.halfTurn(cell)) < size.bit(cell)) {
      move = size.halfTurn(cell);
    }
    boolean swapped = record.gameAt(record.plies()).hasSwap();
    if (first.player() == start) {
      return size + " opened " + move + (swapped ? ", was swapped" : "");
    }
    return size + " faced " + move + (swapped ? ", swapped" : "");
  }

  private static final class Results {
    int games;
    int won;
    int lost;

    /** Takes null for a game with no result. */
    void add(@Nullable Boolean win) {
      games++;
      won += Boolean.TRUE.equals(win) ? 1 : 0;
      lost += Boolean.FALSE.equals(win) ? 1 : 0;
    }

    void add(Results others) {
      games += others.games;
      won += others.won;
      lost += others.lost;
    }

    void print(String name, PrintWriter out) {
      String score = won + lost == 0 ? "-" : Text.percent((double) won / (won + lost));
      out.printf(RESULTS_ROW, name, games, won, lost, score);
    }
  }

  private static final class Losses {
    private final Map<Grade, Integer> grades = new EnumMap<>(Grade.class);
    private int moves;
    private double total;

    void add(double loss, Grade grade) {
      moves++;
      total += loss;
      grades.merge(grade, 1, Integer::sum);
    }

    void print(Stage stage, PrintWriter out) {
      out.printf(
          STAGE_ROW,
          stage.name().toLowerCase(Locale.ROOT),
          moves,
          Text.percent(total / moves),
          grades.getOrDefault(Grade.INACCURACY, 0),
          grades.getOrDefault(Grade.MISTAKE, 0),
          grades.getOrDefault(Grade.BLUNDER, 0));
    }
  }
}
