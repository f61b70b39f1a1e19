// Puzzles: from the service, or from a link, whose position is proven before any move is judged.

/** @import {Answers, Position, PuzzleDifficulty} from "../api-types.js" */
import { call } from "../api.js";
import { positionKey, sizeOf } from "../board/cells.js";
import { copyAddress } from "../clipboard.js";
import { capital, opponent, sizeName } from "../format.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { Playout, prove } from "../playout/playout.js";
import { playoutView } from "../playout/view.js";
import { prefer, preferences } from "../preferences.js";
import { announce } from "../render.js";
import { linkToSetup } from "../review/link.js";
import { button, choice, failureView } from "../ui/controls.js";
import { focusBoard } from "../ui/focus.js";
import { countTry, puzzleResults } from "./streak.js";

const SIZES = [5, 6, 7, 8, 9, 11];
/** @type {PuzzleDifficulty[]} */
const DIFFICULTIES = ["easy", "medium", "hard"];
const ONE_MOVE = "Only one move wins.";

const playout = new Playout(countTry);
const copying = new Job();
/** What is known of the puzzle that is shown. */
let about = { difficulty: "", clue: "" };
let copied = "";

const link = () => (playout.start && playout.turn ? linkToSetup(playout.start, "puzzles") : "");

export const puzzlesPage = {
  title: "Puzzles",
  view,
  link: () => link() || "#puzzles",
  enter,
  leave: () => [playout.job, copying].forEach((job) => job.cancel()),
};

/** @param {URLSearchParams} parameters */
function enter(parameters) {
  if (location.hash === link()) {
    playout.job.cancel();
  } else if (parameters.size === 0) {
    playout.show(null);
    setPuzzle();
  } else {
    about = { difficulty: "", clue: "" };
    const position = playout.showLink(parameters);
    if (position) {
      playout.prepare((signal) => openLinked(position, signal));
    }
  }
}

function choices() {
  const { puzzleSize, puzzleDifficulty } = preferences();
  return {
    size: SIZES.find((size) => size === puzzleSize) ?? 7,
    difficulty: DIFFICULTIES.find((name) => name === puzzleDifficulty) ?? "easy",
  };
}

function setPuzzle() {
  const { hash } = location;
  playout.prepare(async (signal) => {
    const puzzle = await call("puzzle", choices(), signal);
    const { toMove } = puzzle.position;
    await playout.begin(puzzle, toMove, toMove, signal);
    about = { difficulty: puzzle.difficulty, clue: ONE_MOVE };
    announce(`A new puzzle. ${capital(toMove)} to play and win.`);
    // The address changes before the page is told that the visitor is leaving.
    if (location.hash === hash) {
      history.replaceState(null, "", link());
    }
  }, "Setting a puzzle");
}

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 */
async function openLinked(position, signal) {
  const { toMove } = position;
  const proof = await prove(position, signal);
  if (proof.winner) {
    playout.refuse(`${capital(proof.winner)} has already won.`);
  } else if (!proof.provenWinner) {
    playout.refuse("The solver cannot prove a winner here in time, so it cannot judge a move.");
  } else if (proof.provenWinner !== toMove) {
    playout.refuse(`No move wins for ${toMove}: ${opponent(toMove)} has a proven win.`);
  } else {
    const sorted = await call("solve", { ...position, allMoves: true }, signal);
    if (!proof.move && !sorted.winningMoves?.length) {
      playout.refuse(`${capital(toMove)} wins, but the solver cannot find the move in time.`);
    } else if (sorted.losingMoves?.length === 0 && sorted.unknownMoves?.length === 0) {
      playout.refuse(`Every move wins for ${toMove}, so there is nothing to find.`);
    } else {
      about.clue = clueFrom(sorted);
      await playout.begin(proof, toMove, toMove, signal);
    }
  }
}

/** @param {Answers["solve"]} sorted */
function clueFrom({ winningMoves, unknownMoves }) {
  if (unknownMoves?.length) {
    return "Any move that is proven to win counts.";
  }
  return winningMoves?.length === 1 ? ONE_MOVE : `${winningMoves?.length} moves win. Find one.`;
}

function view() {
  const { start, turn, visitor, job, pendingMove } = playout;
  const isTried = start && puzzleResults().tried.includes(positionKey(start));
  const next = () => {
    setPuzzle();
    focusBoard();
  };
  return playoutView(playout, {
    name: "The puzzle",
    task: { headline: `${capital(visitor)} to play and win`, detail: about.clue },
    refused: "This is no puzzle",
    tag: start ? [sizeName(sizeOf(start.board)), about.difficulty].filter(Boolean).join(" · ") : "",
    onward: button("Next", next, {
      icon: "next",
      kind: isTried || !turn ? "primary" : undefined,
      enabled: !job.running || pendingMove !== undefined,
    }),
    cards: html`${streakView(Boolean(isTried))} ${settingsView()}`,
  });
}

/** @param {boolean} isTried */
function streakView(isTried) {
  const { streak, best, solved } = puzzleResults();
  const counts = Object.entries({ Streak: streak, Best: best, Solved: solved });
  return html`
    <section class="card" aria-label="Your streak">
      <dl class="streak">
        ${counts.map(
          ([name, count]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${count}</dd>
            </div>`,
        )}
      </dl>
      <p class="note">
        ${isTried ? "This puzzle has been counted." : "A wrong first move, or Show me, ends the streak."}
      </p>
    </section>
  `;
}

function settingsView() {
  const { size, difficulty } = choices();
  const address = link();
  /** @param {Parameters<typeof prefer>[0]} changes */
  const change = (changes) => {
    prefer(changes);
    setPuzzle();
  };
  const copy = () =>
    copying.run(async () => {
      await copyAddress(address);
      copied = address;
    });
  return html`
    <section class="card" aria-label="Choose and share">
      ${choice(
        "Size",
        SIZES.map((side) => [side, `${side}`]),
        size,
        (puzzleSize) => change({ puzzleSize }),
      )}
      ${choice(
        "Difficulty",
        DIFFICULTIES.map((name) => [name, capital(name)]),
        difficulty,
        (puzzleDifficulty) => change({ puzzleDifficulty }),
      )}
      ${button(address && copied === address ? "Link copied" : "Copy link", copy, { icon: "link", enabled: address !== "" })}
      ${failureView(copying)}
    </section>
  `;
}
