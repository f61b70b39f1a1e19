package dev.hexbridge.cli.gtp;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Impression;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The network's opinion with no search, in KataHex's form and in Leela Zero's. */
final class RawNetworkCommands {
  private static final int SYMMETRIES = 8;

  private final GameState state;
  private final CellNames names;
  private final Supplier<Analyst> analysts;

  RawNetworkCommands(GameState state, CellNames names, Supplier<Analyst> analysts) {
    this.state = state;
    this.names = names;
    this.analysts = analysts;
  }

  void register(GtpServer server) {
    server.query("kata-raw-nn SYMMETRY", this::rawNetwork);
    server.query("heatmap", request -> heatmap());
  }

  private String rawNetwork(GtpRequest request) {
    names.noteKataHex();
    String asked = request.word(0);
    if (!asked.matches("[0-7]|all")) {
      throw new InvalidInputException(quote(asked) + " is not a symmetry. Write 0 to 7, or all.");
    }
    return (asked.equals("all") ? IntStream.range(0, SYMMETRIES) : IntStream.of(request.count(0)))
        .mapToObj(this::block)
        .collect(joining("\n"));
  }

  private String block(int symmetry) {
    Position position = state.game().position();
    Impression impression = symmetry % 2 == 0 ? impression(position) : halfTurned(position);
    double red = impression.redWinProbability();
    String policy =
        rows(
            position.size().width(),
            position.size().height(),
            (column, row) -> decimal(impression.policy().get(new Cell(column, row))));
    return String.join(
        "\n",
        "symmetry " + symmetry,
        "whiteWin " + decimal(1 - red),
        "whiteLoss " + decimal(red),
        "noResult " + decimal(0.0),
        "policy",
        policy,
        "policyPass " + decimal(0.0));
  }

  /** Answers in thousandths, for every point of the grid that the controller draws. */
  private String heatmap() {
    names.noteKataHex();
    Position position = state.game().position();
    Impression impression = impression(position);
    GoGrid grid = new GoGrid(position.size());
    double red = impression.redWinProbability();
    String policy =
        rows(
            grid.width(),
            grid.height(),
            (x, y) -> {
              Cell cell = grid.cellAt(x, y);
              double share = cell == null ? 0 : impression.policy().getOrDefault(cell, 0.0);
              return "%3s".formatted(Math.round(1000 * share));
            });
    return "\n%s\npass: 0\nwinrate: %s"
        .formatted(policy, decimal(position.toMove() == Colour.RED ? red : 1 - red));
  }

  private Impression impression(Position position) {
    return analysts.get().impression(position);
  }

  /** Go has eight symmetries. The half turn is the only one that keeps each colour's edges. */
  private Impression halfTurned(Position position) {
    Impression turned = impression(position.halfTurned());
    return new Impression(
        turned.redWinProbability(),
        turned.policy().entrySet().stream()
            .collect(toMap(cell -> position.size().halfTurn(cell.getKey()), Map.Entry::getValue)));
  }

  private static String rows(int width, int height, BiFunction<Integer, Integer, String> entry) {
    return IntStream.range(0, height)
        .mapToObj(y -> IntStream.range(0, width).mapToObj(x -> entry.apply(x, y)))
        .map(row -> row.collect(joining(" ")))
        .collect(joining("\n"));
  }

  private static String decimal(@Nullable Double value) {
    return value == null ? "     NAN" : String.format(Locale.ROOT, "%.6f", value);
  }
}
