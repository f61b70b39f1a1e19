/** Shortest paths between a colour's edges, bridges, and the winning chain. */
package dev.hexbridge.core.paths;
