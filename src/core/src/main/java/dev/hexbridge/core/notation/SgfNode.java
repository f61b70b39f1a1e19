package dev.hexbridge.core.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of an SGF tree: its values in the order written, of which at most one is a move, and its
 * children, the main line first. Immutable. A file sets the depth, so nothing here recurses. A node
 * of a {@link PackedTree} is made anew at each visit, so none is known by its identity.
 */
final class SgfNode {
  static final SgfNode EMPTY = new SgfNode(List.of());

  private final List<SgfValue> values;
  private final List<SgfNode> children;

  SgfNode(List<SgfValue> values) {
    this(List.copyOf(values), List.of());
  }

  /** Keeps the lists themselves, which must never change. */
  SgfNode(List<SgfValue> values, List<SgfNode> children) {
    this.values = values;
    this.children = children;
  }

  /** Makes each node the first child of the one before, in place of any, and returns the first. */
  static SgfNode chain(List<SgfNode> line) {
    SgfNode rest = line.getLast();
    for (int index = line.size() - 2; index >= 0; index--) {
      rest = line.get(index).withChild(0, rest);
    }
    return rest;
  }

  List<SgfValue> values() {
    return values;
  }

  List<SgfNode> children() {
    return children;
  }

  /** Returns the node that the main line goes on with, or null. */
  @Nullable SgfNode next() {
    return children.isEmpty() ? null : children.getFirst();
  }

  /** Returns this node and the main line after it. */
  Iterable<SgfNode> mainLine() {
    return () -> Stream.iterate(this, Objects::nonNull, SgfNode::next).iterator();
  }

  /** Returns this node, and those that the main line has before its next move. */
  Stream<SgfNode> upToNextMove() {
    return Stream.concat(
        Stream.of(this),
        Stream.iterate(next(), node -> node != null && node.move() == null, SgfNode::next));
  }

  boolean isEmptyLeaf() {
    return values.isEmpty() && children.isEmpty();
  }

  @Nullable SgfValue move() {
    return first(SgfValue::isMove);
  }

  @Nullable SgfValue first(Predicate<SgfValue> wanted) {
    for (SgfValue value : values) {
      if (wanted.test(value)) {
        return value;
      }
    }
    return null;
  }

  /** Returns a property's first value without its outer blanks, or the empty string. */
  String text(String property) {
    SgfValue value = first(any -> any.is(property));
    return value == null ? "" : value.stripped();
  }

  /** Gives a property one value, in the place of any that it had. */
  SgfNode with(String property, String text) {
    SgfValue old = first(value -> value.is(property));
    List<SgfValue> changed = new ArrayList<>(without(value -> value.is(property)).values);
    changed.add(old == null ? changed.size() : values.indexOf(old), new SgfValue(property, text));
    return new SgfNode(changed, children);
  }

  SgfNode without(Predicate<SgfValue> unwanted) {
    return new SgfNode(values.stream().filter(unwanted.negate()).toList(), children);
  }

  SgfNode withChildren(List<SgfNode> others) {
    return new SgfNode(values, others);
  }

  /**
   * Returns the tree as a function makes it from the leaves up. That gets each node with its new
   * children, and whether it is on the main line; where it returns null, the node is dropped.
   */
  @Nullable SgfNode rebuilt(BiFunction<SgfNode, Boolean, @Nullable SgfNode> change) {
    record Open(SgfNode node, boolean onMainLine, ListIterator<SgfNode> rest, List<SgfNode> done) {
      Open(SgfNode node, boolean onMainLine) {
        this(node, onMainLine, node.children.listIterator(), new ArrayList<>());
      }
    }
    Deque<Open> path = new ArrayDeque<>(List.of(new Open(this, true)));
    while (true) {
      Open last = path.element();
      if (last.rest.hasNext()) {
        boolean onMainLine = last.onMainLine && !last.rest.hasPrevious();
        path.push(new Open(last.rest.next(), onMainLine));
        continue;
      }
      path.pop();
      SgfNode changed = change.apply(last.node.withChildren(last.done), last.onMainLine);
      if (path.isEmpty()) {
        return changed;
      }
      if (changed != null) {
        path.element().done.add(changed);
      }
    }
  }

  /** Returns a view of the tree in which each value is what a function makes of it and its node. */
  SgfNode withEachValue(BiFunction<SgfValue, SgfNode, SgfValue> change) {
    return new SgfNode(
        new LazyList<>(0, values.size(), index -> change.apply(values.get(index), this)),
        new LazyList<>(0, children.size(), index -> children.get(index).withEachValue(change)));
  }

  /** Replaces a child, or adds one after the last. */
  SgfNode withChild(int index, SgfNode child) {
    List<SgfNode> changed = new ArrayList<>(children);
    if (index == changed.size()) {
      changed.add(child);
    } else {
      changed.set(index, child);
    }
    return withChildren(changed);
  }

  SgfNode withFirstChild(int index) {
    List<SgfNode> changed = new ArrayList<>(children);
    changed.add(0, changed.remove(index));
    return withChildren(changed);
  }

  SgfNode withoutChild(int index) {
    List<SgfNode> changed = new ArrayList<>(children);
    changed.remove(index);
    return withChildren(changed);
  }
}
