// The board of a playout, with what its last move led to.

/** @import {Overlays} from "../explain/overlays.js" */
/** @import {Playout, Turn} from "./playout.js" */
import { boardView } from "../board/board.js";
import { explaining, explanationOf } from "../explain/explainer.js";
import { legendView, verdictView } from "../explain/legend.js";
import { explanationOverlays } from "../explain/overlays.js";
import { capital, opponent } from "../format.js";
import { html, nothing } from "../lit.js";
import { button, failureView, statusView, thinkingDots } from "../ui/controls.js";

/**
 * @typedef {object} Setting What surrounds a playout.
 * @property {string} name
 * @property {{headline: string, detail: string}} task said until the visitor has moved
 * @property {string} [refused] the headline for what cannot be played
 * @property {string} [tag]
 * @property {Overlays} [overlays] drawn while no explanation is
 * @property {unknown} onward the button that leads away
 * @property {unknown} cards
 */

/**
 * @param {Playout} playout
 * @param {Setting} setting
 */
export function playoutView(playout, setting) {
  const { turn, visitor, pendingMove, isVisitorsTurn } = playout;
  const { position = playout.start, winningPath: chain } = turn?.situation ?? {};
  const isExplained = turn && !chain && (turn.winner !== visitor || turn.answer);
  const why = explanationOf(isExplained ? position : null);
  const overlays = (!isExplained && !chain && setting.overlays) || explanationOverlays(why);
  const picture = position && {
    board: position.board,
    last: turn?.reply ?? turn?.move,
    chain,
    regions: overlays.regions,
    marks: [
      ...overlays.marks,
      ...(pendingMove ? [{ cell: pendingMove, kind: "pending" }] : []),
      ...(turn?.move && isSlip(playout)
        ? [{ cell: turn.move, kind: "lost-win", text: "?", spoken: "let the win go" }]
        : []),
    ],
  };
  return html`
    <div class="layout playout">
      <section class="board-panel" aria-label=${setting.name}>
        ${statusView({ colour: turn && (chain ? turn.winner : visitor), tag: setting.tag, ...status(playout, setting) })}
        ${picture && boardView(picture, isVisitorsTurn ? visitor : null, (cell) => playout.play(cell))}
        ${actionsView(playout, setting)} ${failureView(playout.job, explaining)}
      </section>
      <div class="side">
        ${setting.cards}
        ${
          isExplained
            ? html`<section class="card explanation" aria-label="Explanation">
                <p>${verdictView(why)}</p>
                ${legendView(why)}
              </section>`
            : nothing
        }
      </div>
    </div>
  `;
}

/**
 * Whether the last move turned a win into a loss.
 *
 * @param {Playout} playout
 */
const isSlip = ({ turn, turns, visitor }) =>
  turn?.winner !== visitor && turns.at(-2)?.winner === visitor;

/**
 * @param {Playout} playout
 * @param {Setting} setting
 */
function status(playout, { task, refused }) {
  const { turn, job, refusal, activity } = playout;
  if (job.running) {
    return { headline: html`${activity} ${thinkingDots}`, detail: "" };
  }
  if (!turn) {
    return { headline: refusal ? refused : "Nothing to play yet", detail: refusal };
  }
  if (turn.answer) {
    return { headline: `${turn.answer} wins`, detail: "Play it, and go on to the end." };
  }
  const opening = turn.reply ? `${capital(opponent(playout.visitor))} plays ${turn.reply}. ` : "";
  return turn.move ? outcome(playout, turn) : { ...task, detail: opening + task.detail };
}

/**
 * @param {Playout} playout
 * @param {Turn} turn
 */
function outcome(playout, { situation, winner, move, reply }) {
  const { visitor, turns } = playout;
  const solver = capital(opponent(visitor));
  if (winner === visitor) {
    return situation.winner
      ? { headline: "You win", detail: "You have joined your edges." }
      : {
          headline: turns.length === 2 ? `Right: ${move} wins` : `${move} keeps the win`,
          detail: `${solver} defends with ${reply}. Play on until your chain is complete.`,
        };
  }
  const detail = situation.winner
    ? `${solver} completes the chain with ${reply}.`
    : `${solver} answers ${move} with ${reply}. Undo, or try to defend.`;
  const verdict = situation.winner ? `${solver} wins` : `${solver} still wins`;
  return { headline: isSlip(playout) ? `${move} loses` : verdict, detail };
}

/**
 * @param {Playout} playout
 * @param {Setting} setting
 */
function actionsView(playout, { onward }) {
  const { turn, turns, visitor, isVisitorsTurn, pendingMove } = playout;
  const enabled = turns.length > 1 || pendingMove !== undefined;
  const canReveal = isVisitorsTurn && turn?.winner === visitor && !turn.answer;
  return html`
    <div class="actions">
      ${button("Undo", () => playout.takeBack(), { icon: "undo", enabled, repeats: true })}
      ${button("Restart", () => playout.takeBack(Infinity), { icon: "first", enabled })}
      ${turns[0]?.winner === visitor ? button("Show me", () => playout.reveal(), { icon: "hint", enabled: canReveal }) : nothing}
      ${onward}
    </div>
  `;
}
