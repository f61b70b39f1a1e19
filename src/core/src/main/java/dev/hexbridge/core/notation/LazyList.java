package dev.hexbridge.core.notation;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** The results of a function over a range, each made anew when it is asked for. */
final class LazyList<T> extends AbstractList<T> implements RandomAccess {
  private final int start;
  private final int end;
  private final IntFunction<T> element;

  LazyList(int start, int end, IntFunction<T> element) {
    this.start = start;
    this.end = end;
    this.element = element;
  }

  @Override
  public T get(int index) {
    return element.apply(start + Objects.checkIndex(index, size()));
  }

  @Override
  public int size() {
    return end - start;
  }
}
