package dev.hexbridge.bench;

import dev.hexbridge.bench.Rivals.Answer;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.notation.Tokens;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Measures what docs/solver.md reports. A disagreement about a winner ends the run. */
public final class SolverRace {
  private static final String USAGE =
      """
      Usage: URL PROGRAM openings SIDE [CELL...]
             URL PROGRAM mid-games SIDE COUNT SEED
             URL PROGRAM agreement COUNT SEED
             URL PROGRAM book COUNT SEED\
      """;

  // The peer's time for a mid-game position that counts.
  private static final double LEAST_SECONDS = 0.3;
  private static final int MOST_SECONDS = 6;

  private static final int OPENING_SECONDS = 600;
  private static final int SIDES = 7;

  private final Rivals rivals;
  private int raced;
  private double ourSeconds;
  private double theirSeconds;

  private SolverRace(Rivals rivals) {
    this.rivals = rivals;
  }

  /** Takes the service's address, the peer's program, and a measurement with its numbers. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length < 4) {
      System.err.println(USAGE);
      return;
    }
    int first = Integer.parseInt(arguments[3]);
    List<String> rest = List.of(arguments).subList(4, arguments.length);
    try (Rivals rivals = new Rivals(arguments[0], arguments[1])) {
      SolverRace race = new SolverRace(rivals);
      switch (arguments[2]) {
        case "openings" -> race.openings(Size.square(first), rest);
        case "mid-games" ->
            race.midGames(
                Size.square(first), Integer.parseInt(rest.getFirst()), random(rest.get(1)));
        case "agreement" -> race.agreement(first, random(rest.getFirst()));
        case "book" -> race.book(first, random(rest.getFirst()));
        default -> System.err.println(USAGE);
      }
    }
  }

  private static Random random(String seed) {
    return new Random(Long.parseLong(seed));
  }

  private void openings(Size size, List<String> named) throws IOException, InterruptedException {
    List<Cell> cells =
        named.isEmpty()
            ? size.cells().subList(0, (size.area() + 1) / 2)
            : named.stream().map(name -> (Cell) Tokens.move(name)).toList();
    for (Cell cell : cells) {
      Position position = Position.empty(size).play(cell);
      race(cell, position, rivals.theirs(position, OPENING_SECONDS));
    }
  }

  /** Takes from each game the last position for which the peer needs long enough. */
  private void midGames(Size size, int count, Random random)
      throws IOException, InterruptedException {
    while (raced < count) {
      for (Game game = game(size, random).previous(); game != null; game = game.previous()) {
        Answer theirs = rivals.theirs(game.position(), MOST_SECONDS);
        if (theirs.seconds() >= LEAST_SECONDS) {
          if (theirs.winner() != null && theirs.seconds() <= MOST_SECONDS) {
            race(game.position(), game.position(), theirs);
          }
          break;
        }
      }
    }
  }

  /** Scattered stones on every size from 5x5 to 11x11. The peer checks our winning move as well. */
  private void agreement(int count, Random random) throws IOException, InterruptedException {
    int moves = 0;
    while (raced < count) {
      int turn = raced * SIDES * SIDES / count;
      Position position = scattered(new Size(5 + turn % SIDES, 5 + turn / SIDES), random);
      Answer theirs = position.connected() == null ? rivals.theirs(position, 1) : null;
      if (theirs == null || theirs.winner() == null) {
        continue;
      }
      Answer ours = rivals.ours(position, false);
      confirm(position, ours.winner(), theirs);
      raced++;
      Position next = ours.move() == null ? null : position.play(ours.move());
      if (next != null && next.connected() == null) {
        confirm(next, ours.winner(), rivals.theirs(next, OPENING_SECONDS));
        moves++;
      }
    }
    print("%d winners and %d winning moves agree", raced, moves);
  }

  private static void confirm(Position position, @Nullable Colour winner, Answer theirs) {
    if (theirs.winner() != winner) {
      throw new IllegalStateException("The peer denies that " + winner + " wins " + position);
    }
  }

  /** Every position of whole games on 7x7, with the book on. */
  private void book(int count, Random random) throws IOException, InterruptedException {
    double[] seconds = new double[count];
    while (raced < count) {
      for (Game game : game(Size.square(7), random).history()) {
        if (raced < count && !game.isOver()) {
          seconds[raced++] = rivals.ours(game.position(), true).seconds();
        }
      }
    }
    Arrays.sort(seconds);
    print(
        "%d positions: median %.4f s, p99 %.3f s, longest %.3f s",
        count, seconds[count / 2], seconds[count * 99 / 100], seconds[count - 1]);
  }

  private void race(Object name, Position position, Answer theirs)
      throws IOException, InterruptedException {
    Answer ours = rivals.ours(position, false);
    confirm(position, ours.winner(), theirs);
    ourSeconds += ours.seconds();
    theirSeconds += theirs.seconds();
    print(
        "%s: %s wins, %.2f s against %.2f s; %d so far, %.2f s against %.2f s, ratio %.1f",
        name,
        String.valueOf(ours.winner()),
        ours.seconds(),
        theirs.seconds(),
        ++raced,
        ourSeconds,
        theirSeconds,
        theirSeconds / ourSeconds);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  /** A whole game by {@code hard}, with the first two stones and one in ten at random. */
  private static Game game(Size size, Random random) {
    Game game = Game.start(size);
    while (!game.isOver()) {
      boolean atRandom = game.plyCount() < 2 || random.nextInt(10) == 0;
      game = MidGames.step(game, atRandom ? null : Level.HARD, random);
    }
    return game;
  }

  /** Stones of either colour, enough of them for a quick proof. */
  private static Position scattered(Size size, Random random) {
    List<Cell> cells = size.cells();
    Collections.shuffle(cells, random);
    int empty = Math.min(size.area() - 2, size.area() / 2 + 10 + random.nextInt(12));
    Position position = Position.empty(size).withToMove(colour(random));
    for (Cell cell : cells.subList(empty, cells.size())) {
      position = position.with(cell, colour(random));
    }
    return position;
  }

  private static Colour colour(Random random) {
    return random.nextBoolean() ? Colour.RED : Colour.BLUE;
  }
}
