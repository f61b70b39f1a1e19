package dev.hexbridge.core.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A node of an SGF tree: its values in the order written, of which at most one is a move, and its
 * children, the main line first. Immutable. A file sets the depth, so nothing here recurses.
 */
final class SgfNode {
  static final SgfNode EMPTY = new SgfNode(List.of());

  private final List<SgfValue> values;
  private final List<SgfNode> children;

  SgfNode(List<SgfValue> values) {
    this(values, List.of());
  }

  private SgfNode(List<SgfValue> values, List<SgfNode> children) {
    this.values = List.copyOf(values);
    this.children = List.copyOf(children);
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

  /** Returns this node and the main line after it, in a list that may be changed. */
  List<SgfNode> mainLine() {
    List<SgfNode> line = new ArrayList<>();
    for (SgfNode node = this; node != null; node = node.next()) {
      line.add(node);
    }
    return line;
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
    for (SgfNode wanted : line) {
      SgfNode known = path.get(path.size() - 1).childThatSays(wanted);
      if (known == null) {
        break;
      }
      path.add(known);
    }
    int depth = path.size() - 1;
    if (depth == line.size()) {
      return this;
    }
    SgfNode fork = path.get(depth);
    SgfNode grown = fork.withChild(fork.children.size(), chain(line.subList(depth, line.size())));
    for (; depth > 0; depth--) {
      SgfNode parent = path.get(depth - 1);
      grown = parent.withChild(parent.children.indexOf(path.get(depth)), grown);
    }
    return grown;
  }

  /** Returns the same tree with other values in each node. */
  SgfNode withEachNode(Function<SgfNode, List<SgfValue>> newValues) {
    List<SgfNode> parentsFirst = new ArrayList<>(List.of(this));
    for (int index = 0; index < parentsFirst.size(); index++) {
      parentsFirst.addAll(parentsFirst.get(index).children);
    }
    // Backwards, each node's children are the oldest copies that no parent has taken yet.
    Deque<SgfNode> copies = new ArrayDeque<>();
    for (int index = parentsFirst.size() - 1; index >= 0; index--) {
      SgfNode node = parentsFirst.get(index);
      SgfNode[] copied = new SgfNode[node.children.size()];
      for (int child = copied.length - 1; child >= 0; child--) {
        copied[child] = copies.removeFirst();
      }
      copies.addLast(new SgfNode(newValues.apply(node), List.of(copied)));
    }
    return copies.removeFirst();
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

  private @Nullable SgfNode childThatSays(SgfNode wanted) {
    SgfValue move = wanted.move();
    return children.stream()
        .filter(child -> move != null && child.first(move::says) != null)
        .findFirst()
        .orElse(null);
  }
}
