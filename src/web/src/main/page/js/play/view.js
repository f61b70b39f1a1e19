import { boardView } from "../board/board.js";
import { emptyBoard, lastMoveCell } from "../board/cells.js";
import { orientationView } from "../board/orientation.js";
import { pathOverlays, pathSwitches } from "../board/paths.js";
import { explaining, explanationOf } from "../explain/explainer.js";
import { explainButton, gameExplanation } from "../explain/view.js";
import { swapOn } from "../format.js";
import { outcomeOf, visitorsPlies } from "../games/game.js";
import { levelName } from "../levels.js";
import { html, nothing } from "../lit.js";
import { preferences } from "../preferences.js";
import { linkToPlayedGame } from "../review/link.js";
import { button, failureView } from "../ui/controls.js";
import { focusBoard } from "../ui/focus.js";
import { GameController } from "./game-controller.js";
import { proofMarks, proofView, turningPointView } from "./proof-view.js";
import { Proofs } from "./proofs.js";
import { suggestedStep } from "./run.js";
import { scoreView } from "./score.js";
import { settingsView, startGame } from "./settings-view.js";
import { gameStatusView } from "./status.js";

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
  const explained = isVisitorsTurn || game.winner ? controller.situation : null;
  const why = game.twoPlayers ? null : gameExplanation(explained, game.swapRule, () => "#play");
  if (!why) {
    explanationOf(null);
  }
  const picture = {
    board: game.board.length ? game.board : emptyBoard(game),
    last: game.board.length ? lastMoveCell(game.board, game.moves) : undefined,
    chain: situation?.winningPath,
    regions: why?.regions,
    lines,
    marks: [
      ...marks,
      ...(why?.marks ?? []),
      ...proofMarks(controller, proofs),
      ...(hint ? [{ cell: hint, kind: "hint", spoken: "hint" }] : []),
    ],
  };
  return html`
    <div class="layout play">
      <section class="board-panel" aria-label="Your game">
        ${gameStatusView(controller, proofs)}
        ${boardView(picture, isVisitorsTurn ? colour : null, (cell) => controller.play(cell))}
        ${actionsView()} ${game.winner ? resultView() : nothing} ${why?.panel}
        ${failureView(controller.turn, controller.hinting, proofs.job, explaining)}
      </section>
      ${scoreView(game.level)}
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
        game.swapRule && (game.twoPlayers || game.colour === "blue")
          ? button("Swap", swap, {
              icon: "swap",
              kind: canSwap ? "primary" : undefined,
              enabled: canSwap,
            })
          : nothing
      }
      ${button("Undo", () => controller.undo(), { icon: "undo", enabled: canUndo, repeats: true })}
      ${game.twoPlayers ? nothing : button("Hint", () => controller.askForHint(), { icon: "hint", enabled })}
      ${game.twoPlayers ? nothing : explainButton()}
      ${button("Resign", () => controller.play("resign"), { icon: "flag", enabled })}
      ${button("Review", review, { icon: "graph", enabled: game.moves.length > 0 })}
    </div>
  `;
}

function resultView() {
  const { game } = controller;
  const lost = outcomeOf(game) === "lost";
  return html`
    <section class="result ${lost ? "lost" : "won"}" aria-label="The result">
      ${stepView()}
      ${lost ? turningPointView(controller, proofs) : html`<p>The game is kept in <a href="#games">My games</a>.</p>`}
      ${button("Rematch", () => startGame(controller), { icon: "swap" })}
    </section>
  `;
}

function stepView() {
  const step = suggestedStep(controller.game);
  if (!step) {
    return nothing;
  }
  const take = () => startGame(controller, { twoPlayers: false, level: step.level });
  return html`
    <div class="suggestion">
      <p>${step.reason}</p>
      ${button(`Play ${levelName(step.level)}`, take, { kind: "primary" })}
    </div>
  `;
}
