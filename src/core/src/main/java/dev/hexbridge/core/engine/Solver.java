package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.budget.SearchThreads;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.search.proof.Resources;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;

/**
 * Proves who wins. Immutable: nothing is kept from one call to the next, except in a {@link
 * ProofFile}, and any number may run at once. A resignation proves nothing, so a resigned game is
 * solved as its stones stand.
 */
public final class Solver {
  /** The memory that one search may take unless told otherwise, in MiB. */
  public static final int DEFAULT_MEMORY_MIB = 64;

  private static final int MIN_MEMORY_MIB = 4;
  private static final long MIB = 1 << 20;

  /** The part of the memory that is set aside for the first thread's scratch space. */
  private static final long SCRATCH_BYTES = 3 * MIB;

  private final Book book;
  private final Resources resources;
  private final boolean explains;

  /** Makes a solver with the opening book, the default memory and no thread but the caller's. */
  public Solver() {
    this(Book.shipped(), new Resources(DEFAULT_MEMORY_MIB * MIB - SCRATCH_BYTES), false);
  }

  private Solver(Book book, Resources resources, boolean explains) {
    this.book = book;
    this.resources = resources;
    this.explains = explains;
  }

  private Solver with(Resources others) {
    return new Solver(book, others, explains);
  }

  /** Returns this solver with an {@link Explanation} in each solution, within the same limits. */
  public Solver explaining() {
    return new Solver(book, resources, true);
  }

  /** Returns this solver without the opening book. */
  public Solver withoutBook() {
    return new Solver(Book.EMPTY, resources, explains);
  }

  /** Returns this solver with another cap on each search's memory. A full table only slows it. */
  public Solver withMemoryMib(int mib) {
    if (mib < MIN_MEMORY_MIB) {
      throw new InvalidInputException(
          "The solver needs at least " + MIN_MEMORY_MIB + " MiB of memory, not " + mib + ".");
    }
    return with(resources.withTableBytes(mib * MIB - SCRATCH_BYTES));
  }

  /**
   * Returns this solver with several threads. The winner is the same every time, but which winning
   * move is found is not.
   *
   * @param threads how many search, the caller's included
   * @param executor runs the others, each on a thread other than the caller's
   */
  public Solver withThreads(int threads, Executor executor) {
    return with(resources.withThreads(new SearchThreads(threads, executor)));
  }

  /** Returns this solver with a listener, told the nodes so far a few times a second. */
  public Solver withProgress(LongConsumer nodes) {
    return with(resources.withProgress(nodes));
  }

  /** Returns this solver with a file whose proofs it uses, and to which it adds its own. */
  public Solver withProofFile(ProofFile file) {
    return with(resources.withLog(file.log()));
  }

  /** Finds the winner and any winning move or, failing that, the moves that are proven to lose. */
  public Solution solve(Game game, Limits limits) {
    return run(game, limits).solve();
  }

  /** Finds the winner, and sorts every empty cell into winning, losing or unknown. */
  public Solution solveAllMoves(Game game, Limits limits) {
    return run(game, limits).solveAllMoves();
  }

  private SolverRun run(Game game, Limits limits) {
    return new SolverRun(game, new Budget(limits, 1), book, resources, explains);
  }
}
