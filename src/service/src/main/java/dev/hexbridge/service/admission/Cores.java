package dev.hexbridge.service.admission;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Hands out turns on the cores, in order of arrival, but to analyses last. */
final class Cores {
  /** So that a crowd of players cannot starve them, analyses get one turn in this many. */
  static final int TURNS_PER_ANALYSIS_TURN = 5;

  private final ReentrantLock lock = new ReentrantLock();
  private final Deque<Waiter> first = new ArrayDeque<>();
  private final Deque<Waiter> analyses = new ArrayDeque<>();
  private int free;
  private int heldByAnalyses;
  private int turnsWithoutAnalysis;

  Cores(int count) {
    free = count;
  }

  /** Waits for a core until a deadline, and tells whether it got one. */
  boolean acquire(JobKind kind, long deadlineNanos) {
    return await(kind, deadlineNanos, false);
  }

  /** Gives up a core and queues for one in the same step, so that it may be its turn again. */
  boolean takeTurns(JobKind kind, long deadlineNanos) {
    return await(kind, deadlineNanos, true);
  }

  void release(JobKind kind) {
    lock.lock();
    try {
      giveBack(kind);
      handOut();
    } finally {
      lock.unlock();
    }
  }

  int waiting() {
    lock.lock();
    try {
      return first.size() + analyses.size();
    } finally {
      lock.unlock();
    }
  }

  private boolean await(JobKind kind, long deadlineNanos, boolean holdsOne) {
    Deque<Waiter> line = kind == JobKind.ANALYSIS ? analyses : first;
    Waiter waiter = new Waiter(lock.newCondition());
    lock.lock();
    try {
      line.add(waiter);
      if (holdsOne) {
        giveBack(kind);
      }
      handOut();
      long leftNanos = deadlineNanos - System.nanoTime();
      while (!waiter.hasCore && leftNanos > 0) {
        leftNanos = waiter.called.awaitNanos(leftNanos);
      }
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    } finally {
      line.remove(waiter);
      lock.unlock();
    }
    return waiter.hasCore;
  }

  private void giveBack(JobKind kind) {
    free++;
    heldByAnalyses -= kind == JobKind.ANALYSIS ? 1 : 0;
  }

  private void handOut() {
    for (; free > 0 && !(first.isEmpty() && analyses.isEmpty()); free--) {
      boolean starving = !analyses.isEmpty() && heldByAnalyses == 0;
      turnsWithoutAnalysis = starving ? turnsWithoutAnalysis + 1 : 0;
      boolean analysis = first.isEmpty() || turnsWithoutAnalysis >= TURNS_PER_ANALYSIS_TURN;
      if (analysis) {
        heldByAnalyses++;
        turnsWithoutAnalysis = 0;
      }
      Waiter next = (analysis ? analyses : first).remove();
      next.hasCore = true;
      next.called.signal();
    }
  }

  private static final class Waiter {
    final Condition called;
    boolean hasCore;

    Waiter(Condition called) {
      this.called = called;
    }
  }
}
