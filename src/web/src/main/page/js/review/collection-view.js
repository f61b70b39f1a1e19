// The list of a collection's games, and its search.

/** @import {GameHeading, ListedGame} from "../api-types.js" */
/** @import {Collection} from "./collection.js" */
import { capital, COLOURS, counted, sizeName } from "../format.js";
import { Job } from "../job.js";
import { html, live, nothing, repeat } from "../lit.js";
import { redraw } from "../render.js";
import { button, failureView, inputOf, stoneIcon, thinkingDots } from "../ui/controls.js";
import { moveFocus } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { linkTo } from "./link.js";
import { readRecord } from "./records.js";

const ROWS_AT_A_TIME = 100;

export const picking = new Job();
let rowCount = ROWS_AT_A_TIME;
let picked = 0;

/**
 * Brings the visitor back to the game that was opened last.
 *
 * @param {Collection} collection
 */
export function enterList(collection) {
  const last = collection.visit.opened[0]?.gameNumber;
  const index = found(collection).findIndex(({ gameNumber }) => gameNumber === last);
  rowCount = ROWS_AT_A_TIME * (1 + Math.floor(Math.max(0, index) / ROWS_AT_A_TIME));
  focusRow(index);
}

/** @param {number} index */
function focusRow(index) {
  redraw();
  queueMicrotask(() =>
    moveFocus(document.querySelector(`.collection li:nth-child(${index + 1}) button`)),
  );
}

/** @param {GameHeading} heading */
const resultOf = ({ players, result, plies }) =>
  result ? `${players[result] ?? capital(result)} won` : plies ? "No result" : "Not started";

/** @param {GameHeading} heading */
const factsOf = (heading) =>
  [
    sizeName(heading),
    counted(heading.plies, "move"),
    heading.date,
    heading.event,
    heading.title,
  ].filter(Boolean);

/**
 * Leaves out what people do not type: capitals, accents and "×".
 *
 * @param {string} text
 */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("×", "x")
    .replaceAll("ł", "l");

/** @type {WeakMap<ListedGame, string>} */
const searchTexts = new WeakMap();

/** @param {ListedGame} game */
function searchTextOf(game) {
  const { gameNumber, heading, error } = game;
  if (!searchTexts.has(game)) {
    const words = heading
      ? [heading.players.red, heading.players.blue, resultOf(heading), ...factsOf(heading)]
      : ["unreadable", error];
    searchTexts.set(game, plain([`#${gameNumber}`, ...words].join("\n")));
  }
  return searchTexts.get(game) ?? "";
}

/**
 * The games that have every word of the search, and every phrase in quotes.
 *
 * @param {Collection} collection
 */
function found({ games, visit }) {
  const terms =
    plain(visit.search)
      .replace(/[“”„]/g, '"')
      .match(/(?<=")[^"\s][^"]*(?=")|[^"\s]+/g) ?? [];
  return (games ?? []).filter((game) => terms.every((term) => searchTextOf(game).includes(term)));
}

/** @param {Collection} collection */
export function collectionView(collection) {
  const games = found(collection);
  const all = counted(collection.games?.length ?? 0, "game");
  const { search } = collection.visit;
  const showMore = () => {
    rowCount += ROWS_AT_A_TIME;
    focusRow(rowCount - ROWS_AT_A_TIME);
  };
  return html`
    <section class="collection" aria-labelledby="collection-title">
      <header>
        <h2 id="collection-title" tabindex="-1" data-focus-home>
          <bdi>${collection.brought.name}</bdi>
        </h2>
        <a class="button" href="#review">${icon("open")}Open another</a>
      </header>
      <input
        type="search"
        aria-label="Search the games"
        placeholder="Search players, size, event, result"
        .value=${live(search)}
        @input=${(/** @type {Event} */ event) => {
          collection.searchFor(inputOf(event).value);
          rowCount = ROWS_AT_A_TIME;
          redraw();
        }}
      />
      <p class="note" role="status">${search.trim() ? `${games.length} of ${all}` : all}</p>
      <ol>
        ${repeat(
          games.slice(0, rowCount),
          ({ gameNumber }) => gameNumber,
          (game) => rowView(collection, game),
        )}
      </ol>
      ${games.length > rowCount ? button("Show more games", showMore) : nothing}
      ${failureView(picking)}
    </section>
  `;
}

/**
 * @param {Collection} collection
 * @param {ListedGame} game
 */
function rowView(collection, { gameNumber, heading, error }) {
  const number = html`<small>#${gameNumber}</small>`;
  if (!heading) {
    return html`<li>
      <p>${number}<span class="players">Unreadable</span><small class="facts">${error}</small></p>
    </li>`;
  }
  return html`
    <li>
      <button
        type="button"
        aria-current=${gameNumber === collection.visit.opened[0]?.gameNumber}
        @click=${() => pick(collection, gameNumber)}
      >
        ${number}
        <span class="players">
          ${COLOURS.map((colour) => html`<span>${stoneIcon(colour)} <bdi>${heading.players[colour] ?? capital(colour)}</bdi></span> `)}
        </span>
        <span class="outcome"
          >${picking.running && picked === gameNumber ? thinkingDots : resultOf(heading)}</span
        >
        <small class="facts">${factsOf(heading).join(" · ")}</small>
      </button>
    </li>
  `;
}

/**
 * @param {Collection} collection
 * @param {number} gameNumber
 */
function pick(collection, gameNumber) {
  const { text: game, size } = collection.brought;
  picked = gameNumber;
  picking.run(async (signal) => {
    const link = await readRecord({ game, gameNumber }, size, signal);
    collection.noteOpened(gameNumber, link);
    location.hash = linkTo(link);
  });
}
