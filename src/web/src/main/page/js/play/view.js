/** @import {Terms} from "./game.js" */
import { boardView } from "../board/board.js";
import { cellShowing } from "../board/cells.js";
import { pathOverlays, pathSwitches } from "../board/paths.js";
import { html, nothing } from "../lit.js";
import { linkTo } from "../review/link.js";
import { button, failureView, stoneIcon, thinkingDots } from "../ui/controls.js";
import { capital, isSwap, moveName, opponent, sizeName, swapOn } from "../words.js";
import { Game } from "./game.js";
import { Proofs } from "./proofs.js";
import { scoreView } from "./score.js";
import { proofView, storyMarks, turningView } from "./story.js";
import { startGame, termsView } from "./terms.js";

const proofs = new Proofs();
/** @type {Game} */
const game = new Game(() => proofs.follow(game));

export const playPage = {
  view,
  enter: () => game.restore(),
  leave: () => [game.turn, game.hinting, proofs.job].forEach((job) => job.cancel()),
};

/** @param {Terms} terms */
export function playOn(terms) {
  startGame(game, terms);
  location.hash = "play";
}

function view() {
  const { board, latestSituation: situation, hint } = game;
  const { lines, marks } = pathOverlays(situation);
  const picture = {
    board,
    last: cellShowing(
      board,
      game.moves.findLast((move) => move !== "resign"),
    ),
    chain: situation?.winningPath,
    lines,
    marks: [
      ...marks,
      ...storyMarks(game, proofs),
      ...(hint ? [{ cell: hint, kind: "hint", spoken: "hint" }] : []),
    ],
  };
  return html`
    <div class="desk play">
      <section class="stage" aria-label="Your game">
        ${statusView()}
        ${boardView(picture, game.isVisitorsTurn ? game.colour : null, (cell) => game.play(cell))}
        ${failureView(game.turn, game.hinting)} ${turningView(game, proofs)} ${actionsView()}
      </section>
      ${scoreView()}
      <div class="side">
        <section class="card" aria-labelledby="why-title">
          <h2 id="why-title">See why</h2>
          ${proofView(game, proofs)} ${pathSwitches(situation)}
        </section>
        ${termsView(game)}
      </div>
    </div>
  `;
}

function statusView() {
  const { colour, winner, terms, isVisitorsTurn } = game;
  const engine = capital(terms.level);
  let headline = html`Your move`;
  if (winner) {
    headline = html`${winner === colour ? "You win" : `${engine} wins`}`;
  } else if (game.turn.failure && !isVisitorsTurn) {
    headline = html`Your game is kept`;
  } else if (!isVisitorsTurn || game.hinting.running) {
    headline = html`${isVisitorsTurn ? "Finding a hint" : `${engine} is thinking`} ${thinkingDots}`;
  }
  return html`
    <header class="status">
      ${stoneIcon(winner ?? (isVisitorsTurn ? colour : opponent(colour)))}
      <div>
        <h2>${headline}</h2>
        <p>${detail()}</p>
      </div>
      <p class="tag">${sizeName(terms)} · ${engine}${terms.swapRule ? " · pie rule" : ""}</p>
    </header>
  `;
}

function detail() {
  const { colour, winner, moves, hint } = game;
  const last = moves.at(-1) ?? "";
  if (winner) {
    return last === "resign"
      ? "You resigned."
      : `${capital(winner)} joined its edges on move ${moves.length}.`;
  }
  if (hint) {
    return `Hint: ${moveName(hint)}.`;
  }
  if (game.isVisitorsTurn && game.situation?.position.canSwap) {
    return `Reply to ${last}, or swap to make that move yours.`;
  }
  if (game.isVisitorsTurn && isSwap(last)) {
    return `The engine swapped and took your opening. You are ${colour}.`;
  }
  return `You are ${colour}. Join the two ${colour} edges.`;
}

function actionsView() {
  const { isVisitorsTurn: enabled, terms, moves } = game;
  const review = () => {
    location.hash = linkTo({ game: moves.join(","), size: terms, swapRule: terms.swapRule });
  };
  return html`
    <div class="actions">
      ${
        enabled && game.situation?.position.canSwap
          ? button("Swap", () => game.play(swapOn(terms)), { icon: "swap", kind: "primary" })
          : nothing
      }
      ${button("Undo", () => game.undo(), { icon: "undo", enabled: game.visitorsPlies.length > 0 })}
      ${button("Hint", () => game.askForHint(), { icon: "hint", enabled })}
      ${
        game.winner
          ? button("Rematch", () => startGame(game), { icon: "swap" })
          : button("Resign", () => game.play("resign"), { icon: "flag", enabled })
      }
      ${button("Review", review, { icon: "graph", enabled: moves.length > 0 })}
    </div>
  `;
}
