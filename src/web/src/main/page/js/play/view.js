import { boardView } from "../board/board.js";
import { emptyBoard, lastMoveCell } from "../board/cells.js";
import { orientationView } from "../board/orientation.js";
import { pathOverlays, pathSwitches } from "../board/paths.js";
import { capital, isSwap, moveName, opponent, sizeName, swapOn } from "../format.js";
import { visitorsPlies } from "../games/game.js";
import { html, nothing } from "../lit.js";
import { preferences } from "../preferences.js";
import { linkToPlayedGame } from "../review/link.js";
import { button, failureView, statusView, thinkingDots } from "../ui/controls.js";
import { focusBoard } from "../ui/focus.js";
import { oneColumn } from "../ui/viewport.js";
import { GameController } from "./game-controller.js";
import { proofMarks, proofView, turningPointView, verdictOf } from "./proof-view.js";
import { Proofs } from "./proofs.js";
import { scoreView } from "./score.js";
import { settingsView, startGame } from "./settings-view.js";

const proofs = new Proofs();
/** @type {GameController} */
const controller = new GameController(() => proofs.follow(controller));

export const playPage = {
  title: "Play",
  view,
  enter: () => controller.resume(),
  leave: () => [controller.turn, controller.hinting, proofs.job].forEach((job) => job.cancel()),
  refresh() {
    if (!controller.refresh() && proofs.areWanted !== preferences().proof) {
      proofs.follow(controller);
    }
  },
};

function view() {
  const { game, latestSituation: situation, hint, isVisitorsTurn, colour } = controller;
  const { lines, marks } = pathOverlays(situation);
  const picture = {
    board: game.board.length ? game.board : emptyBoard(game),
    last: game.board.length ? lastMoveCell(game.board, game.moves) : undefined,
    chain: situation?.winningPath,
    lines,
    marks: [
      ...marks,
      ...proofMarks(controller, proofs),
      ...(hint ? [{ cell: hint, kind: "hint", spoken: "hint" }] : []),
    ],
  };
  const tag = `${sizeName(game)} · ${capital(game.level)}${game.swapRule ? " · pie rule" : ""}`;
  return html`
    <div class="layout play">
      <section class="board-panel" aria-label="Your game">
        ${statusView({
          colour: game.winner || (isVisitorsTurn ? colour : opponent(colour)),
          headline: headline(),
          detail: detail(),
          tag,
        })}
        ${boardView(picture, isVisitorsTurn ? colour : null, (cell) => controller.play(cell))}
        ${actionsView()} ${game.winner ? resultView() : nothing}
        ${failureView(controller.turn, controller.hinting, proofs.job)}
      </section>
      ${scoreView()}
      <div class="side">
        <section class="card" aria-labelledby="why-title">
          <h2 id="why-title">See why</h2>
          ${proofView(controller, proofs)} ${pathSwitches(situation)} ${orientationView()}
        </section>
        ${settingsView(controller)}
      </div>
    </div>
  `;
}

function headline() {
  const { game, colour, isVisitorsTurn } = controller;
  const engine = capital(game.level);
  if (controller.isWaiting) {
    return html`One moment ${thinkingDots}`;
  }
  if (game.winner) {
    return game.winner === colour ? "You win" : `${engine} wins`;
  }
  if (isVisitorsTurn) {
    return controller.hinting.running ? html`Finding a hint ${thinkingDots}` : "Your move";
  }
  return controller.turn.failure
    ? "Your game is kept"
    : html`${engine} is thinking ${thinkingDots}`;
}

function detail() {
  const { game, colour, hint, isVisitorsTurn } = controller;
  const last = game.moves.at(-1) ?? "";
  if (game.winner) {
    return last === "resign"
      ? "You resigned."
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
    return `The engine swapped and took your opening. You are ${colour}.`;
  }
  return `You are ${colour}. Join the two ${colour} edges.`;
}

/** No button gives its place to another, where a second press would find it. */
function actionsView() {
  const { game, situation, isVisitorsTurn: enabled } = controller;
  const canSwap = enabled && situation?.position.canSwap === true;
  const canUndo = visitorsPlies(game).length > 0;
  const swap = () => {
    controller.play(swapOn(game));
    focusBoard();
  };
  const review = () => (location.hash = linkToPlayedGame(game));
  return html`
    <div class="actions">
      ${
        game.swapRule && game.colour === "blue"
          ? button("Swap", swap, {
              icon: "swap",
              kind: canSwap ? "primary" : undefined,
              enabled: canSwap,
            })
          : nothing
      }
      ${button("Undo", () => controller.undo(), { icon: "undo", enabled: canUndo, repeats: true })}
      ${button("Hint", () => controller.askForHint(), { icon: "hint", enabled })}
      ${button("Resign", () => controller.play("resign"), { icon: "flag", enabled })}
      ${button("Review", review, { icon: "graph", enabled: game.moves.length > 0 })}
    </div>
  `;
}

function resultView() {
  const won = controller.game.winner === controller.colour;
  return html`
    <section class="result ${won ? "won" : "lost"}" aria-label="The result">
      ${won ? html`<p>The game is kept in <a href="#games">My games</a>.</p>` : turningPointView(controller, proofs)}
      ${button("Rematch", () => startGame(controller), { icon: "swap" })}
    </section>
  `;
}
