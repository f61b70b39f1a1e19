// Why a position is won, in words, beside the board that draws it.

/** @import {Situation} from "../api-types.js" */
import { isEmpty } from "../board/cells.js";
import { PIE_RULE_REASON } from "../format.js";
import { html, nothing } from "../lit.js";
import { openDefence } from "../playout/defence.js";
import { prefer, preferences } from "../preferences.js";
import { button } from "../ui/controls.js";
import { explanationOf } from "./explainer.js";
import { legendView, verdictView } from "./legend.js";
import { explanationOverlays } from "./overlays.js";

export function explainButton() {
  const { explain } = preferences();
  return button("Explain", () => prefer({ explain: !explain }), { icon: "why", pressed: explain });
}

/**
 * An explanation is of the stones alone, so there is none while a swap may yet come.
 *
 * @param {Situation | null} situation
 * @param {boolean | null} swapRule
 */
function whyNone(situation, swapRule) {
  if (!situation) {
    return "The explanation comes on your turn.";
  }
  const { canSwap, board } = situation.position;
  if (situation.winningPath) {
    return "The chain is complete.";
  }
  return canSwap || (swapRule && isEmpty(board))
    ? `${PIE_RULE_REASON} The explanation starts after that choice.`
    : "";
}

/**
 * The overlays and the panel that explain a game's position, if the visitor wants them.
 *
 * @param {Situation | null} situation
 * @param {boolean | null} swapRule
 * @param {() => string} back gives the address of the game
 */
export function gameExplanation(situation, swapRule, back) {
  const isWanted = preferences().explain;
  const reason = whyNone(situation, swapRule);
  const answer = explanationOf(isWanted && situation && !reason ? situation.position : null);
  const canDefend =
    Boolean(answer?.provenWinner) &&
    (answer?.provenWinner !== answer?.position.toMove || Boolean(answer?.move));
  const defend = () => answer && openDefence(answer.position, back());
  const panel = html`
    <section class="card explanation" aria-label="Explanation">
      <header>
        <p role="status">${reason || verdictView(answer)}</p>
        ${button("Try a defence", defend, { icon: "play", enabled: canDefend })}
      </header>
      ${legendView(answer)}
    </section>
  `;
  return {
    ...explanationOverlays(answer),
    isShown: isWanted && !reason,
    panel: isWanted ? panel : nothing,
  };
}
