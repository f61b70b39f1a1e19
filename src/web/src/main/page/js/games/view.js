// My games: every game played in this browser.

/** @import {Game} from "./game.js" */
import { call } from "../api.js";
import { diagramView } from "../board/board.js";
import { emptyBoard } from "../board/cells.js";
import { downloadSgf } from "../download.js";
import { capital, counted, sizeName, timeName } from "../format.js";
import { Job } from "../job.js";
import { guard, html, nothing, repeat } from "../lit.js";
import { announce, redraw } from "../render.js";
import { linkToPlayedGame } from "../review/link.js";
import { button, failureView, stoneIcon } from "../ui/controls.js";
import { moveFocus } from "../ui/focus.js";
import { opponentName, outcomeOf, queryOf, visitorsColour } from "./game.js";
import { currentGame, deleteGame, makeCurrent, MOST_GAMES, playedGames, putGame } from "./store.js";

/** Each row draws a board, so a long list comes in parts. */
const ROWS_AT_A_TIME = 20;
const downloading = new Job();
let rowCount = ROWS_AT_A_TIME;

/**
 * Games deleted here, which keep their rows until the visitor leaves, to be restored.
 *
 * @type {Map<string, Game>}
 */
const deleted = new Map();

export const gamesPage = {
  title: "My games",
  view,
  leave() {
    downloading.cancel();
    deleted.clear();
    rowCount = ROWS_AT_A_TIME;
  },
};

function view() {
  const kept = playedGames();
  const games = [...kept, ...deleted.values()].sort((a, b) => b.playedAt - a.playedAt);
  const currentId = currentGame().id;
  return html`
    <section class="games" aria-labelledby="games-title" data-focus-home>
      <h2 id="games-title">My games</h2>
      <p class="note">
        ${kept.length ? `${counted(kept.length, "game")}.` : html`None yet. <a href="#play">Play one</a>.`}
        This browser keeps your last ${MOST_GAMES}, finished or not.
      </p>
      <ol>
        ${repeat(
          games.slice(0, rowCount),
          (game) => game.id,
          (game) => rowView(game, game.id === currentId),
        )}
      </ol>
      ${games.length > rowCount ? button("Show older games", showOlder) : nothing}
      ${failureView(downloading)}
    </section>
  `;
}

function showOlder() {
  const firstNew = rowCount + 1;
  rowCount += ROWS_AT_A_TIME;
  redraw();
  queueMicrotask(() =>
    moveFocus(document.querySelector(`.games li:nth-child(${firstNew}) button`)),
  );
}

/**
 * @param {Game} game
 * @param {boolean} isCurrent
 */
function rowView(game, isCurrent) {
  const isDeleted = deleted.has(game.id);
  const board = game.board.length ? game.board : emptyBoard(game);
  const enabled = !isDeleted;
  const colour = visitorsColour(game);
  const title = `${isDeleted ? "Deleted" : resultName(game)} · ${sizeName(game)} · ${opponentName(game)}`;
  const facts = [
    counted(game.moves.length, "move"),
    game.swapRule && "pie rule",
    isCurrent && "on the board",
  ];
  return html`
    <li class="card ${isDeleted ? "deleted" : ""}">
      ${guard([board.join()], () => diagramView({ board }, "The last position"))}
      <div>
        <h3>${title}</h3>
        <p class="note">
          ${game.twoPlayers ? nothing : html`${stoneIcon(colour)} ${capital(colour)} ·`}
          ${facts.filter(Boolean).join(" · ")}
        </p>
        <p class="note">${timeName(game.playedAt)}</p>
      </div>
      <div class="actions" role="group" aria-label=${title}>
        ${button(game.winner ? "Open" : "Resume", () => resume(game), { icon: "play", enabled })}
        ${button("Review", () => (location.hash = linkToPlayedGame(game)), { icon: "graph", enabled })}
        ${button("Download", () => download(game), { icon: "download", enabled })}
        ${button(isDeleted ? "Restore" : "Delete", () => deleteOrRestore(game), { icon: isDeleted ? "undo" : "bin" })}
      </div>
    </li>
  `;
}

/** @param {Game} game */
function resultName(game) {
  if (!game.winner) {
    return "Unfinished";
  }
  return capital(outcomeOf(game) ?? `${game.winner} won`);
}

/** @param {Game} game */
function resume(game) {
  makeCurrent(game.id);
  location.hash = "play";
}

/** @param {Game} game */
function download(game) {
  // Swedish writes the local time as ISO 8601 does.
  const time = new Date(game.playedAt).toLocaleString("sv", {
    dateStyle: "short",
    timeStyle: "short",
  });
  const title = `hexbridge ${sizeName(game)} ${opponentName(game).toLowerCase()} ${time}`;
  downloading.run(async (signal) => {
    const { text } = await call("convert", { ...queryOf(game), to: "sgf" }, signal);
    downloadSgf(text, title);
  });
}

/** @param {Game} game */
function deleteOrRestore(game) {
  if (deleted.delete(game.id)) {
    putGame(game);
    announce("The game is restored.");
  } else {
    deleteGame(game);
    deleted.set(game.id, game);
    announce("The game is deleted.");
  }
  redraw();
}
