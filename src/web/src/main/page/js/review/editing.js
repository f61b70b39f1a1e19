// The controls that edit a record: its comments, and deleting what can then be restored.

/** @import {GameReview} from "./game-review.js" */
/** @import {Study} from "./study.js" */
import { html, live, nothing, repeat } from "../lit.js";
import { announce } from "../render.js";
import { button, inputOf } from "../ui/controls.js";

/**
 * Each node has a box of its own, so that the browser's undo cannot bring in another's text.
 *
 * @param {GameReview} review
 */
export const commentView = ({ cursor: { node }, study }) =>
  repeat(
    node ? [node] : [],
    ({ id }) => id,
    (shown) => {
      const label = `Comment on ${shown.parent ? "this move" : "the game"}`;
      return html`
        <textarea
          class="comment"
          dir="auto"
          rows=${shown.comment ? 3 : 1}
          aria-label=${label}
          placeholder=${label}
          .value=${live(shown.comment)}
          @input=${(/** @type {Event} */ event) => study.comment(shown, inputOf(event).value)}
        ></textarea>
      `;
    },
  );

/** @param {GameReview} review */
export function deletionView({ cursor, study }) {
  const { node, place } = cursor;
  const canDelete = node && place.then.length > 0 && !study.isOnMainLine(node);
  const deleteShown = () => {
    if (node?.parent) {
      study.delete(node);
      cursor.goToNode(node.parent);
      announce("The move is deleted, with all that followed it.");
    }
  };
  return canDelete || study.canRestore
    ? html`
        <div class="row" tabindex="-1" data-focus-holder data-focus-home>
          ${button("Delete from here", deleteShown, { icon: "bin", enabled: Boolean(canDelete) })}
          ${study.canRestore ? button("Restore", () => restore(study), { icon: "undo" }) : nothing}
        </div>
      `
    : nothing;
}

/** @param {GameReview} review */
export function discardView({ cursor, study, source }) {
  const discard = () => {
    study.discardNotes();
    cursor.goTo(cursor.place.ply);
    announce("The record is as it came.");
  };
  // A reviewed line may itself be among the notes.
  const enabled = study.isEdited && !source.line;
  return !study.isEdited && study.canRestore
    ? button("Bring my notes back", () => restore(study), { icon: "undo" })
    : button("Discard my notes", discard, { icon: "bin", enabled });
}

/** @param {Study} study */
function restore(study) {
  study.restore();
  announce("Restored.");
}
