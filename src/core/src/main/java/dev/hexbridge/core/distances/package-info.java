/** Distances from the edges, by floods over packed cells. */
package dev.hexbridge.core.distances;
