package dev.hexbridge.core.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A file's tree in a few arrays, whose nodes are made only while they are looked at. As objects, a
 * large tree takes some 40 times its text, and every thread waits while the collector copies it.
 */
final class PackedTree {
  /** The parent of the root. */
  static final int NO_NODE = -1;

  private final String texts;
  private final List<String> names;

  /** Each value's property, by its place among the names. */
  private final int[] properties;

  private final int[] offsets;

  /** Each of these three has one entry more than it has items: where the last item ends. */
  private final int[] textStarts;

  private final int[] valueStarts;
  private final int[] childStarts;

  /** Every node but the root, grouped by parent. */
  private final int[] children;

  private final IntFunction<SgfValue> valueAt = this::value;
  private final IntFunction<SgfNode> childAt = this::child;

  private PackedTree(Builder built) {
    texts = built.texts.toString();
    names = List.copyOf(built.names.keySet());
    properties = built.properties.build().toArray();
    offsets = built.offsets.build().toArray();
    textStarts = built.textStarts.build().toArray();
    valueStarts = built.valueStarts.build().toArray();
    int[] parents = built.parents.build().toArray();
    childStarts = new int[parents.length + 1];
    children = new int[parents.length - 1];
    // A counting sort: each group's entry is first its end, and is then counted down to its start.
    for (int node = 1; node < parents.length; node++) {
      childStarts[parents[node]]++;
    }
    for (int node = 1; node < childStarts.length; node++) {
      childStarts[node] += childStarts[node - 1];
    }
    for (int node = parents.length - 1; node > 0; node--) {
      children[--childStarts[parents[node]]] = node;
    }
  }

  private SgfNode node(int number) {
    return new SgfNode(
        new LazyList<>(valueStarts[number], valueStarts[number + 1], valueAt),
        new LazyList<>(childStarts[number], childStarts[number + 1], childAt));
  }

  private SgfNode child(int index) {
    return node(children[index]);
  }

  private SgfValue value(int number) {
    return new SgfValue(
        names.get(properties[number]),
        texts,
        textStarts[number],
        textStarts[number + 1],
        offsets[number]);
  }

  /** Takes the nodes in the order written, the root first. */
  static final class Builder {
    private final StringBuilder texts = new StringBuilder();
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private final IntStream.Builder properties = IntStream.builder();
    private final IntStream.Builder offsets = IntStream.builder();
    private final IntStream.Builder textStarts = IntStream.builder().add(0);
    private final IntStream.Builder valueStarts = IntStream.builder().add(0);
    private final IntStream.Builder parents = IntStream.builder();
    private int valueCount;
    private int nodeCount;

    /** Adds a node after the other children of its parent, and returns its number. */
    int add(int parent, List<SgfValue> values) {
      for (SgfValue value : values) {
        properties.add(names.computeIfAbsent(value.property(), name -> names.size()));
        offsets.add(value.offset());
        textStarts.add(texts.append(value.text()).length());
      }
      valueCount += values.size();
      valueStarts.add(valueCount);
      parents.add(parent);
      return nodeCount++;
    }

    int nodeCount() {
      return nodeCount;
    }

    SgfNode root() {
      return new PackedTree(this).node(0);
    }
  }
}
