/** Search guided by a network: its input planes, the search graph, and the two root strategies. */
package dev.hexbridge.core.search.mcts;
