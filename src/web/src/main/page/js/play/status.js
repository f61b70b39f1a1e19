// What the lines above the board say of the game.

/** @import {GameController} from "./game-controller.js" */
/** @import {Proofs} from "./proofs.js" */
import { capital, isSwap, moveName, opponent, sizeName } from "../format.js";
import { opponentName } from "../games/game.js";
import { html } from "../lit.js";
import { statusView, thinkingDots } from "../ui/controls.js";
import { oneColumn } from "../ui/viewport.js";
import { verdictOf } from "./proof-view.js";

/**
 * @param {GameController} controller
 * @param {Proofs} proofs
 */
export function gameStatusView(controller, proofs) {
  const { game, colour, isVisitorsTurn } = controller;
  return statusView({
    colour: game.winner || (isVisitorsTurn || game.twoPlayers ? colour : opponent(colour)),
    headline: headline(controller),
    detail: detail(controller, proofs),
    tag: `${sizeName(game)} · ${opponentName(game)}${game.swapRule ? " · pie rule" : ""}`,
  });
}

/** @param {GameController} controller */
function headline({ game, colour, isWaiting, isVisitorsTurn, hinting, turn }) {
  const oneMoment = html`One moment ${thinkingDots}`;
  if (isWaiting) {
    return oneMoment;
  }
  if (!game.winner && !isVisitorsTurn && turn.failure) {
    return "Your game is kept";
  }
  if (game.twoPlayers) {
    const toMove = isVisitorsTurn ? `${capital(colour)} to move` : oneMoment;
    return game.winner ? `${capital(game.winner)} wins` : toMove;
  }
  if (game.winner) {
    return game.winner === colour ? "You win" : `${opponentName(game)} wins`;
  }
  if (isVisitorsTurn) {
    return hinting.running ? html`Finding a hint ${thinkingDots}` : "Your move";
  }
  return html`${opponentName(game)} is thinking ${thinkingDots}`;
}

/**
 * @param {GameController} controller
 * @param {Proofs} proofs
 */
function detail(controller, proofs) {
  const { game, colour, hint, isVisitorsTurn } = controller;
  const last = game.moves.at(-1) ?? "";
  if (game.winner) {
    return last === "resign"
      ? `${game.twoPlayers ? capital(opponent(game.winner)) : "You"} resigned.`
      : `${capital(game.winner)} joined its edges on move ${game.moves.length}.`;
  }
  if (hint) {
    return `Hint: ${moveName(hint)}.`;
  }
  const verdict = oneColumn.matches && verdictOf(controller, proofs);
  if (verdict) {
    return html`<span role="status">${verdict}</span>`;
  }
  if (isVisitorsTurn && controller.situation?.position.canSwap) {
    return `Reply to ${last}, or swap to make that move yours.`;
  }
  if (isVisitorsTurn && isSwap(last)) {
    return game.twoPlayers
      ? `The opening was swapped. Whoever played it moves again, as ${colour}.`
      : `The engine swapped and took your opening. You are ${colour}.`;
  }
  return `${game.twoPlayers ? "" : `You are ${colour}. `}Join the two ${colour} edges.`;
}
