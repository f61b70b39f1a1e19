package dev.hexbridge.core.notation;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game's main line, with its players' names and its comments. Immutable. */
public final class GameRecord {
  private final List<Game> games;
  private final int ply;
  private final Map<Colour, String> players;
  private final Map<Integer, String> commentsByPly;
  private final @Nullable Colour statedWinner;

  GameRecord(
      Game end,
      int ply,
      Map<Colour, String> players,
      Map<Integer, String> commentsByPly,
      @Nullable Colour statedWinner) {
    this.games = end.history();
    this.ply = ply;
    this.players = Map.copyOf(players);
    this.commentsByPly = Map.copyOf(commentsByPly);
    this.statedWinner = statedWinner;
  }

  /** Returns a game's record, without names or comments. */
  public static GameRecord of(Game game) {
    return of(game, game.plyCount());
  }

  static GameRecord of(Game end, int ply) {
    return new GameRecord(end, ply, Map.of(), Map.of(), null);
  }

  /**
   * Returns the record of a game that was cut from this one or branches off it. It keeps the names,
   * and the comments on the moves that both share.
   */
  public GameRecord withGame(Game game) {
    List<Game> others = game.history();
    Map<Integer, String> kept = new HashMap<>();
    int shared = 0;
    while (shared < Math.min(games.size(), others.size())
        && Objects.equals(games.get(shared).lastPly(), others.get(shared).lastPly())) {
      String comment = commentAt(shared);
      if (comment != null) {
        kept.put(shared, comment);
      }
      shared++;
    }
    boolean unchanged = shared == others.size() && game.plyCount() == ply;
    return unchanged ? this : new GameRecord(game, game.plyCount(), players, kept, null);
  }

  /** Returns this record with a name for a colour's player. */
  public GameRecord withPlayer(Colour colour, String name) {
    Map<Colour, String> named = new HashMap<>(players);
    named.put(colour, name);
    return new GameRecord(gameAt(plies()), ply, named, commentsByPly, statedWinner);
  }

  /** Adds comments, each on a line after any that its ply has. Ply 1 is the first move. */
  public GameRecord withComments(Map<Integer, String> addedByPly) {
    Map<Integer, String> joined = new HashMap<>(commentsByPly);
    addedByPly.forEach(
        (count, added) -> joined.merge(count, added, (had, now) -> had + "\n" + now));
    return new GameRecord(gameAt(plies()), ply, players, joined, statedWinner);
  }

  /** Returns the name that the record gives a colour's player, or null. */
  public @Nullable String player(Colour colour) {
    return players.get(colour);
  }

  /** Returns the position before the first move. */
  public Position setup() {
    return gameAt(0).position();
  }

  /** Returns the comment before the first move, or null. */
  public @Nullable String comment() {
    return commentAt(0);
  }

  /** Returns the whole main line. */
  public List<RecordedMove> moves() {
    return IntStream.rangeClosed(1, plies()).mapToObj(this::moveAt).toList();
  }

  /** Returns the length of the main line, swaps, passes and a resignation included. */
  public int plies() {
    return games.size() - 1;
  }

  /** Returns the ply at which the text stands: its end, unless a link holds moves still ahead. */
  public int ply() {
    return ply;
  }

  /** Returns the game at {@link #ply}. */
  public Game game() {
    return gameAt(ply);
  }

  /** Returns the game after the first {@code count} plies of the main line. */
  public Game gameAt(int count) {
    if (count < 0 || count > plies()) {
      throw new InvalidInputException(
          "The record has no ply %s. Choose one from 0 to %s.".formatted(count, plies()));
    }
    return games.get(count);
  }

  /** Returns who won: by the stones, by resignation or, failing both, by the record's own word. */
  public @Nullable Colour result() {
    Colour winner = gameAt(plies()).winner();
    return winner != null ? winner : statedWinner;
  }

  void requireOneSize(String target) {
    if (!game().size().equals(setup().size())) {
      throw new InvalidInputException(
          target + " cannot hold a swap that turns a rectangle. Write a HexWorld link instead.");
    }
  }

  @Nullable String commentAt(int count) {
    return commentsByPly.get(count);
  }

  RecordedMove moveAt(int number) {
    Ply played = requireNonNull(gameAt(number).lastPly());
    return new RecordedMove(played.move(), played.player(), commentAt(number));
  }
}
