/**
 * What can be deduced about a position without trying moves: virtual connections, inferior cells,
 * walled-off regions and the pairing strategy.
 *
 * <p>{@link dev.hexbridge.core.tactics.Tactics} gives one answer for a position. The other public
 * classes are the parts that the solver drives node by node; they are mutable scratch state, and
 * not part of the library's API.
 */
package dev.hexbridge.core.tactics;
