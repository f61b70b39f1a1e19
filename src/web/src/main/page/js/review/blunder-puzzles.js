// A review's proven blunders, offered as puzzles.

/** @import {GameReview} from "./game-review.js" */
import { call } from "../api.js";
import { isEmpty } from "../board/cells.js";
import { Job } from "../job.js";
import { html, nothing } from "../lit.js";
import { button, failureView } from "../ui/controls.js";
import { linkToSetup } from "./link.js";

export const posing = new Job();

/** @param {GameReview} review */
export function blunderPuzzlesView(review) {
  const { setup } = review.record;
  // A puzzle is the stones alone, which do not show that a swap may yet come.
  const pliesUnderPie = review.swapRule && isEmpty(setup.board) ? 2 : Number(setup.canSwap);
  const blunders = [...review.grades.values()].filter(
    ({ provenBlunder, ply }) => provenBlunder && ply > pliesUnderPie,
  );
  /** @param {number} ply */
  const pose = (ply) =>
    posing.run(async (signal) => {
      const { position } = await call("evaluate", review.queryAt({ ply, then: [] }), signal);
      location.hash = linkToSetup(position, "puzzles");
    });
  return blunders.length
    ? html`
        <section class="card" aria-labelledby="blunders-title">
          <h2 id="blunders-title">Puzzles from this game</h2>
          <div class="row">
            ${blunders.map(({ ply, player }) => button(`Find ${player}’s win at move ${ply}`, () => pose(ply - 1)))}
          </div>
          ${failureView(posing)}
        </section>
      `
    : nothing;
}
