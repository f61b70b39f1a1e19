package dev.hexbridge.core.dial;

import static java.util.Objects.requireNonNullElse;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.Budget;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A numbered level's choice of stone. It takes an unfinished game, and knows nothing of the swap.
 */
public final class DialMove {
  /** A beginner's slips land beside an own stone or the last one, never out in the open. */
  private static final double WHIM_OUT_OF_SIGHT = 3;

  /** Each side's first stone has at least this much whim, so that games differ from the start. */
  private static final double OPENING_WHIM = 3;

  private final Game game;
  private final Position position;
  private final Skill skill;
  private final Budget budget;
  private final SplittableRandom random;
  private final Instinct instinct;

  private DialMove(Game game, Skill skill, Limits limits) {
    this.game = game;
    this.skill = skill;
    position = game.position();
    budget = new Budget(limits, 1);
    // One seed may serve a whole game, which should not favour the same cells throughout.
    random =
        new SplittableRandom(
            new SplittableRandom(limits.seed()).nextLong() + position.stoneCount());
    instinct = new Instinct(position);
  }

  /** Chooses a stone. */
  public static SearchResult choose(Game game, Skill skill, Evaluator network, Limits limits) {
    return new DialMove(game, skill, limits).choose(network);
  }

  private SearchResult choose(Evaluator network) {
    if (instinct.own.shortest() == 1) {
      return result(List.of(completing(instinct.own)), position.toMove());
    }
    if (instinct.opponents.shortest() == 1) {
      return result(List.of(completing(instinct.opponents)), null);
    }
    Opinion.Source opinions = new Opinion.Source(network, random);
    Opinion impression = impression(opinions.on(position));
    budget.charge(1);
    return result(new Lookahead(position, impression, opinions).line(skill.visits(), budget), null);
  }

  private Cell completing(Routes routes) {
    List<Cell> cells =
        position.emptyCells().stream().filter(cell -> routes.through(cell) == 1).toList();
    return cells.get(random.nextInt(cells.size()));
  }

  /** Returns the network's opinion as a player of this skill sees it. */
  private Opinion impression(Opinion opinion) {
    double naivety = 1 - skill.insight();
    double[] appeal = new double[opinion.cells.size()];
    for (int index = 0; index < appeal.length; index++) {
      appeal[index] =
          skill.insight() * opinion.logits[index]
              + naivety * instinct.appeal(opinion.cells.get(index));
    }
    double fullWhim = Math.max(skill.whim(), position.stoneCount() < 2 ? OPENING_WHIM : 0);
    Optional<Cell> lastStone = lastStone(opinion.withLogits(appeal).favourite());
    for (int index = 0; index < appeal.length; index++) {
      Cell cell = opinion.cells.get(index);
      int steps = lastStone.map(stone -> Instinct.steps(cell, stone)).orElse(0);
      boolean catchesEye = steps <= 1 || instinct.isBesideOwnStone(cell);
      double whim = catchesEye ? fullWhim : Math.min(fullWhim, WHIM_OUT_OF_SIGHT);
      appeal[index] += whim * random.nextDouble() - naivety * Instinct.neglect(steps);
    }
    return opinion.withLogits(appeal);
  }

  /** Where the game does not say, takes the opponent's stone nearest to what seems most urgent. */
  private Optional<Cell> lastStone(Cell urgent) {
    Ply last = game.lastPly();
    if (last != null && last.move() instanceof Cell stone) {
      return Optional.of(stone);
    }
    return position.stones(position.toMove().opponent()).stream()
        .min(Comparator.comparingInt(stone -> Instinct.steps(stone, urgent)));
  }

  private SearchResult result(List<Cell> cells, @Nullable Colour provenWinner) {
    List<Move> line = List.copyOf(cells);
    StopReason reason =
        provenWinner == null
            ? requireNonNullElse(budget.stoppedBy(), StopReason.DEPTH)
            : StopReason.PROOF;
    return new SearchResult(
        line.getFirst(),
        line,
        line.size(),
        budget.nodes(),
        budget.elapsed(),
        null,
        provenWinner,
        reason);
  }
}
