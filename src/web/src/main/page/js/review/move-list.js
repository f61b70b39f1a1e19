/** @import {GameReview} from "./game-review.js" */
import { moveName } from "../format.js";
import { html, nothing } from "../lit.js";
import { stoneIcon } from "../ui/controls.js";
import { moveFocus, revealBoard } from "../ui/focus.js";
import { SIGNS } from "./grades.js";

/** The place that the list last followed, so that the visitor's own scrolling is left alone. */
let followed = {};

/** @param {GameReview} review */
export function moveListView({ record, grades, cursor }) {
  const shown = cursor.place.ply;
  if (followed !== cursor.place) {
    followed = cursor.place;
    queueMicrotask(followCurrentMove);
  }
  return html`
    <ol class="moves" aria-label="Moves">
      ${record.moves.map(({ move, player }, index) => {
        const ply = index + 1;
        const grade = grades.get(ply)?.grade;
        return html`
          <li>
            <button
              type="button"
              tabindex=${ply === Math.max(1, shown) ? 0 : -1}
              aria-current=${ply === shown && "step"}
              aria-label="${ply}. ${moveName(move)}, ${player}${grade ? `, ${grade}` : ""}"
              data-grade=${grade ?? nothing}
              @click=${() => {
                cursor.goTo(ply);
                revealBoard();
              }}
            >
              <small>${ply}</small>${stoneIcon(player)}${moveName(move)}<b class=${grade ?? ""}
                >${grade && SIGNS[grade]}</b
              >
            </button>
          </li>
        `;
      })}
    </ol>
  `;
}

function followCurrentMove() {
  const list = document.querySelector(".moves");
  const current = list?.querySelector('[tabindex="0"]');
  if (list && current instanceof HTMLElement) {
    // scrollIntoView would move the whole page too, and the board out of sight.
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    if (list.contains(document.activeElement)) {
      moveFocus(current, { preventScroll: true });
    }
  }
}
