/** Alpha-beta search on shortest paths: the normal, hard and expert levels. */
package dev.hexbridge.core.search.alphabeta;
