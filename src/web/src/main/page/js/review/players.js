// Who played a record's moves. A person is known by the colour that they hold at its end.

/** @import {Colour, GameRecord} from "../api-types.js" */
import { opponent } from "../format.js";

/**
 * The person who held a colour for a move, or before the first at ply 0.
 *
 * @param {GameRecord} record
 * @param {Colour} colour
 * @param {number} ply
 */
export function personAt({ moves }, colour, ply) {
  const swapPly = moves.findIndex(({ move }) => move === "swap-sides") + 1;
  return swapPly > 0 && ply <= swapPly ? opponent(colour) : colour;
}

/**
 * @param {GameRecord} record with the players by their first colours
 * @param {Colour} person
 */
export const nameOf = (record, person) => record.players[personAt(record, person, 0)];
