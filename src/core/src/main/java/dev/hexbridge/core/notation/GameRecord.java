package dev.hexbridge.core.notation;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was written down: a tree of moves with comments, marks and whatever else its SGF
 * held, and the games along its main line. Immutable.
 */
public final class GameRecord {
  private final MainLine line;
  private final List<Game> games;
  private final int ply;
  private final @Nullable Boolean swapRule;

  /** Takes a tree, and the game that its main line ends in. */
  GameRecord(SgfNode root, Game end, int ply) {
    this.line = new MainLine(root);
    this.swapRule = end.hasSwap() ? Boolean.TRUE : GameInfo.swapRule(root);
    this.games = end.withSwapRule(Boolean.TRUE.equals(swapRule)).history();
    this.ply = ply;
  }

  /** Returns a game's record, which speaks of the pie rule only if the game is under it. */
  public static GameRecord of(Game game) {
    GameRecord record = of(game, game.plyCount());
    return game.swapRule() ? record.withSwapRule(true) : record;
  }

  static GameRecord of(Game end, int ply) {
    List<SgfNode> nodes = new ArrayList<>(List.of(SgfNode.EMPTY));
    nodes.addAll(SgfMoves.from(0, end));
    return new GameRecord(SgfNode.chain(nodes), end, ply);
  }

  /**
   * Returns the record of a game that was cut from this one or branches off it. It keeps all that
   * this one has before they part, but for the result.
   */
  public GameRecord withGame(Game game) {
    return game.plyCount() == ply && lastShared(game).plyCount() == ply ? this : cutTo(game);
  }

  /** Returns the whole record, with a game that leaves its main line as a variation. */
  public GameRecord withBranch(Game variation) {
    return cursor(lastShared(variation).plyCount()).after(variation).record();
  }

  /** Returns this record with a name for the player who holds a colour in {@link #game}. */
  public GameRecord withPlayer(Colour colour, String name) {
    return withRoot(GameInfo.withName(root(), game().startingColour(colour), name));
  }

  /** Returns this record, saying whether the pie rule was in force. A swap in it outranks that. */
  public GameRecord withSwapRule(boolean inForce) {
    return withRoot(GameInfo.withSwapRule(root(), inForce));
  }

  /** Adds comments, each on a line after any that its ply has. Ply 1 is the first move. */
  public GameRecord withComments(Map<Integer, String> addedByPly) {
    addedByPly.keySet().forEach(this::requirePly);
    return withRoot(
        line.withEachPly((head, number) -> {
          String added = addedByPly.get(number);
          return added == null ? head : Comments.extended(head, added);
        }));
  }

  /**
   * Adds a review's notes to moves of the main line, and takes out all that an earlier call added.
   * A variation from then stays only as far as somebody has written in it or branched off it.
   */
  public GameRecord withReviewNotes(Map<Integer, ReviewNote> notesByPly) {
    notesByPly.keySet().forEach(this::requirePly);
    if (notesByPly.containsKey(0)) {
      throw new InvalidInputException("A review's note needs a move. The first is ply 1.");
    }
    return withRoot(ReviewNotes.written(this, notesByPly));
  }

  /**
   * Returns the whole tree, each node before those that follow from it. The main line comes first,
   * so there a node's number is its ply.
   */
  public List<TreeNode> nodes() {
    return TreeNode.listOf(root());
  }

  /** Picks out one of the {@link #nodes} by its number. */
  public RecordCursor cursor(int node) {
    return RecordCursor.at(this, node);
  }

  /** Returns when the game was played, as the record writes it, or null. */
  public @Nullable String date() {
    return GameInfo.line(root(), "DT");
  }

  /** Returns the tournament or other event, or null. */
  public @Nullable String event() {
    String event = GameInfo.line(root(), "EV");
    // That is Little Golem's word for a game outside any tournament.
    return "null".equals(event) ? null : event;
  }

  /** Returns the game's name or else the first line said about it, or null. */
  public @Nullable String title() {
    return GameInfo.title(root());
  }

  /** Returns the name of the player who holds a colour in {@link #game}, or null. */
  public @Nullable String player(Colour colour) {
    return player(colour, game());
  }

  /** Returns the name of the player who holds a colour at some point of a game, or null. */
  public @Nullable String player(Colour colour, Game game) {
    return GameInfo.name(root(), game.startingColour(colour));
  }

  /**
   * Tells whether the pie rule was in force, or returns null if the record does not say. One that
   * holds a swap says true, and its games are under the rule only then.
   */
  public @Nullable Boolean swapRule() {
    return swapRule;
  }

  /** Returns the position before the first move. */
  public Position setup() {
    return gameAt(0).position();
  }

  /** Returns the comment before the first move, or null. */
  public @Nullable String comment() {
    return line.comment(0);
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
    requirePly(count);
    return games.get(count);
  }

  /**
   * Returns the colour that won, as held at the end: by a resignation or a forfeit, whatever was
   * tried after it, by the stones or, failing both, by the record's own word.
   */
  public @Nullable Colour result() {
    Game end = gameAt(plies());
    Game decided = games.stream().filter(game -> game.resigned() != null).findFirst().orElse(end);
    // After a swap of sides RE names the colour in some programs, and the player in others.
    return decided.isOver() || end.sidesSwapped() ? decided.winner() : GameInfo.winner(root());
  }

  SgfNode root() {
    return line.root();
  }

  GameRecord withRoot(SgfNode root) {
    return new GameRecord(root, gameAt(plies()), ply);
  }

  /** Takes a tree with the same main line, and stands at its end. */
  GameRecord withTree(SgfNode root) {
    return new GameRecord(root, gameAt(plies()), plies());
  }

  GameRecord cutTo(Game game) {
    Game shared = lastShared(game);
    SgfNode root = line.withEnding(shared, SgfMoves.from(shared.plyCount() + 1, game));
    GameRecord cut = new GameRecord(root, game, game.plyCount());
    return swapRule == null ? cut : cut.withSwapRule(swapRule);
  }

  void requireOneSize(String target) {
    if (!game().size().equals(setup().size())) {
      throw new InvalidInputException(
          target + " cannot hold a swap that turns a rectangle. Write a HexWorld link instead.");
    }
  }

  RecordedMove moveAt(int number) {
    Ply played = requireNonNull(gameAt(number).lastPly());
    return new RecordedMove(played.move(), played.player(), line.comment(number));
  }

  /** Returns the last game of the main line that another game went through. */
  private Game lastShared(Game other) {
    List<Game> others = other.history();
    int count = 0;
    while (count < Math.min(games.size(), others.size())
        && Objects.equals(games.get(count).lastPly(), others.get(count).lastPly())
        && games.get(count).position().equals(others.get(count).position())) {
      count++;
    }
    if (count == 0) {
      throw new InvalidInputException("The game does not start from the record's position.");
    }
    return games.get(count - 1);
  }

  private void requirePly(int count) {
    if (count < 0 || count > plies()) {
      throw new InvalidInputException(
          "The record has no ply %s. Choose one from 0 to %s.".formatted(count, plies()));
    }
  }
}
