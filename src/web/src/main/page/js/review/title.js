/** @import {GameRecord} from "../api-types.js" */
import { counted, moveName, sizeName } from "../format.js";

/**
 * Says which game a record is: by its players and occasion or, without names, by its moves.
 *
 * @param {GameRecord} record with the players by their first colours
 */
export function titleOf({ players: { red, blue }, setup, date, title, event, moves }) {
  const opening = moves.slice(0, 3).map(({ move }) => moveName(move));
  const hasNames = red || blue;
  return [
    hasNames ? `${red ?? "Red"} vs ${blue ?? "Blue"}` : "Hex",
    sizeName(setup),
    date,
    title ?? event,
    !(hasNames && title) && opening.join(" "),
    !hasNames && moves.length > opening.length && counted(moves.length, "move"),
  ]
    .filter(Boolean)
    .join(" · ");
}
