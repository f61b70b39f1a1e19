// What the visitor has done to each record. It is stored apart from the record, which never
// changes, so that it is kept at once, with or without a connection, and every tab can add to it.

/** @import {Colour} from "../api-types.js" */
/** @import {Source} from "./link.js" */
import { namesStartingWith, read, remove, update, withDefaults } from "../storage.js";

/**
 * @typedef {object} Notes Each part names nodes by their ids.
 * @property {Record<string, Colour>} added the moves tried, with their players
 * @property {Record<string, string>} comments these replace the record's
 * @property {string[]} deleted variations of the record's own
 */

const FOLDER = "notes.";

/** @type {Notes} */
export const NO_NOTES = { added: {}, comments: {}, deleted: [] };

/** @param {Source} source */
const nameOf = ({ game, size }) => `${FOLDER}${size ? `${size.width}x${size.height}` : ""}:${game}`;

/** @param {Source} source */
export const notesOn = (source) => withDefaults(read(nameOf(source)), NO_NOTES);

/** @param {Notes} notes */
export const isBlank = ({ added, comments, deleted }) =>
  [added, comments, deleted].every((part) => Object.keys(part).length === 0);

/**
 * @param {Source} source
 * @param {string} title
 * @param {Notes} notes
 */
export function putNotes(source, title, notes) {
  if (isBlank(notes)) {
    remove(nameOf(source));
  } else {
    update(nameOf(source), { ...notes, title, swapRule: source.swapRule, editedAt: Date.now() });
  }
}

/** The records that have notes, the latest first. */
export const annotatedGames = () =>
  namesStartingWith(FOLDER)
    .flatMap((name) => {
      const [, width, height, game] = /^notes\.(?:(\d+)x(\d+))?:(.*)$/s.exec(name) ?? [];
      const entry = read(name);
      if (!entry || game === undefined) {
        return [];
      }
      const size = width ? { width: Number(width), height: Number(height) } : undefined;
      const swapRule = typeof entry.swapRule === "boolean" ? entry.swapRule : undefined;
      return {
        ...withDefaults(entry, { title: "", editedAt: 0 }),
        source: { game, size, swapRule },
      };
    })
    .sort((a, b) => b.editedAt - a.editedAt);
