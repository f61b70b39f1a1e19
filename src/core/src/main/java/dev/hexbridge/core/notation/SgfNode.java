package dev.hexbridge.core.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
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
    SgfNode rest = line.get(line.size() - 1);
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
    return children.isEmpty() ? null : children.get(0);
  }

  /** Returns this node and the main line after it. */
  Iterable<SgfNode> mainLine() {
    return () -> Stream.iterate(this, Objects::nonNull, SgfNode::next).iterator();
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

  /** Adds a line after the other children. As far as the tree has it already, it is followed. */
  SgfNode withBranch(List<SgfNode> line) {
    List<SgfNode> path = new ArrayList<>(List.of(this));
    List<Integer> turns = new ArrayList<>();
    for (SgfNode wanted : line) {
      SgfNode last = path.get(path.size() - 1);
      int turn = last.indexOfChildThatSays(wanted);
      if (turn < 0) {
        break;
      }
      turns.add(turn);
      path.add(last.children.get(turn));
    }
    int depth = path.size() - 1;
    if (depth == line.size()) {
      return this;
    }
    SgfNode fork = path.get(depth);
    SgfNode grown = fork.withChild(fork.children.size(), chain(line.subList(depth, line.size())));
    for (; depth > 0; depth--) {
      grown = path.get(depth - 1).withChild(turns.get(depth - 1), grown);
    }
    return grown;
  }

  /** Returns a view of the tree in which each value is what a function makes of it and its node. */
  SgfNode withEachValue(BiFunction<SgfValue, SgfNode, SgfValue> change) {
    return new SgfNode(
        new LazyList<>(0, values.size(), index -> change.apply(values.get(index), this)),
        new LazyList<>(0, children.size(), index -> children.get(index).withEachValue(change)));
  }

  private SgfNode withChild(int index, SgfNode child) {
    List<SgfNode> changed = new ArrayList<>(children);
    if (index == changed.size()) {
      changed.add(child);
    } else {
      changed.set(index, child);
    }
    return withChildren(changed);
  }

  private int indexOfChildThatSays(SgfNode wanted) {
    SgfValue move = wanted.move();
    return IntStream.range(0, children.size())
        .filter(index -> move != null && children.get(index).first(move::says) != null)
        .findFirst()
        .orElse(-1);
  }
}
