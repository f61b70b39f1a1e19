// Trying any defence against a proof, on a copy of a game's stones.

/** @import {Position} from "../api-types.js" */
import { capital, opponent } from "../format.js";
import { html } from "../lit.js";
import { linkToSetup } from "../review/link.js";
import { button } from "../ui/controls.js";
import { Playout, prove } from "./playout.js";
import { playoutView } from "./view.js";

const playout = new Playout();

/**
 * @param {Position} position
 * @param {string} back the address to return to, which the browser's history keeps through a reload
 */
export function openDefence(position, back) {
  location.hash = linkToSetup(position, "defence");
  history.replaceState({ back }, "");
}

export const defencePage = {
  title: "Try a defence",
  hasNoTab: true,
  view,
  enter,
  leave: () => playout.job.cancel(),
};

/** @param {URLSearchParams} parameters */
function enter(parameters) {
  const position = playout.showLink(parameters);
  if (position) {
    playout.prepare(async (signal) => {
      const proof = await prove(position, signal);
      if (proof.winner) {
        playout.refuse(`${capital(proof.winner)} has already won.`);
      } else if (proof.provenWinner) {
        await playout.begin(proof, proof.provenWinner, opponent(proof.provenWinner), signal);
      } else {
        playout.refuse("The solver found no proof in time.");
      }
    });
  }
}

function view() {
  const { visitor } = playout;
  const goBack = () => (location.hash = history.state?.back ?? "#play");
  return playoutView(playout, {
    name: "A defence against the proof",
    task: {
      headline: "Try a defence",
      detail: `You are ${visitor}. ${capital(opponent(visitor))} has an answer to every move.`,
    },
    refused: "No proof to test",
    onward: button("Back", goBack, { icon: "previous", kind: "primary" }),
    cards: html`
      <section class="card" aria-labelledby="defence-title">
        <h2 id="defence-title">Test the proof</h2>
        <p>
          Play any cell for the loser, and the solver gives the winner’s proven answer. This board
          is a copy: nothing here changes a game or a result.
        </p>
      </section>
    `,
  });
}
