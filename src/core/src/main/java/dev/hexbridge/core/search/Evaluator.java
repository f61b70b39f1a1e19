package dev.hexbridge.core.search;

import dev.hexbridge.core.board.Size;

/**
 * A policy-and-value network. It sees every position from the side of the mover, who joins the top
 * to the bottom: blue's are transposed, and any may be half turned. Implementations are
 * thread-safe.
 *
 * <p>Each cell has {@link #PLANES} unsigned bytes, where 255 means yes. A cell's <em>distance</em>
 * to an edge is the number of other stones that would link it there, with a bridge as a link. Its
 * <em>route</em> is the sum of its two distances, and one more if it is empty. The
 * <em>nearness</em> of a number n is 510 / (2 + n), rounded down, and 0 from 63 up or out of reach.
 *
 * <table>
 *   <caption>The planes. Where two numbers stand, the second is the opponent's.</caption>
 *   <tr><td>0, 1<td>A stone
 *   <tr><td>2<td>Empty
 *   <tr><td>3<td>Dead, as its six neighbours show
 *   <tr><td>4, 12<td>Beside the top (for the opponent, left) edge or a solid chain to it; else 160
 *       at distance 0
 *   <tr><td>5, 13<td>The same for the other edge
 *   <tr><td>6, 14<td>The nearness of the distance to the top (left) edge
 *   <tr><td>7, 15<td>The same for the other edge
 *   <tr><td>8, 16<td>The nearness of the route
 *   <tr><td>9, 17<td>255 on a best route, and 85 less for each stone more
 *   <tr><td>10, 18<td>Empty, and one of the two cells of a whole bridge, to a stone or an edge
 *   <tr><td>11, 19<td>Empty, and the cell that repairs a bridge that was broken into
 * </table>
 */
public interface Evaluator {
  /** The bytes of input for each cell. */
  int PLANES = 20;

  /**
   * Evaluates positions of one size.
   *
   * @param planes for each position, row by row, each cell's planes
   * @param logits receives, in the same order, each cell's logit as the next move
   * @param values receives each position's log-odds that the mover wins
   */
  void evaluate(Size size, int count, byte[] planes, float[] logits, float[] values);

  /**
   * Returns the factor that turns a search's log-odds into stated ones. A network learns its odds
   * from hasty games, and a longer search converts a lead more surely.
   */
  default double calibration(Size size) {
    return 1;
  }
}
