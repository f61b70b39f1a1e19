/** The rules: geometry, cells, the immutable position, and a game with its history. */
package dev.hexbridge.core.board;
