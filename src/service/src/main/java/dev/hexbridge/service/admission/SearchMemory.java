package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Shares the heap out among the searches under way. A search's tables grow only while it computes,
 * so it is charged by its CPU time, up to the most that one ever holds, and it pauses while there
 * is no room. The oldest never pauses, so room always comes free.
 */
final class SearchMemory {
  /** What a search is charged at its start, and for each step after that. */
  static final int STEP_MIB = 4;

  /** The CPU time in which no search grows by more than a step. */
  static final long STEP_NANOS = MILLISECONDS.toNanos(400);

  private final Capacity capacity;
  private final Deque<Account> oldestFirst = new ArrayDeque<>();
  private int chargedMib;

  SearchMemory(Capacity capacity) {
    this.capacity = capacity;
  }

  /** Charges a search its first step, for which its slot is the permission. */
  synchronized Account open(JobKind kind) {
    Account account = new Account(kind);
    oldestFirst.add(account);
    chargedMib += account.mib;
    return account;
  }

  synchronized int chargedMib() {
    return chargedMib;
  }

  private synchronized boolean grow(Account account) {
    Account oldest = oldestFirst.element();
    int promisedMib = chargedMib + Math.max(0, capacity.mostMibEach() - oldest.mib);
    // Analyses leave a quarter to moves.
    int limitMib = capacity.memoryMib() * (account.kind == JobKind.ANALYSIS ? 3 : 4) / 4;
    if (!account.equals(oldest) && promisedMib + STEP_MIB > limitMib) {
      return false;
    }
    account.mib += STEP_MIB;
    chargedMib += STEP_MIB;
    return true;
  }

  private synchronized void release(Account account) {
    oldestFirst.remove(account);
    chargedMib -= account.mib;
  }

  /** One search's charge. It belongs to the search's thread. */
  final class Account implements AutoCloseable {
    private final JobKind kind;
    private int mib = STEP_MIB;

    private Account(JobKind kind) {
      this.kind = kind;
    }

    /** Tells whether a search that has had some CPU time may go on, and charges it for that. */
    boolean covers(long cpuNanos) {
      while (mib < capacity.mostMibEach() && cpuNanos >= mib / STEP_MIB * STEP_NANOS) {
        if (!grow(this)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public void close() {
      release(this);
    }
  }
}
