// A game, as it is stored, and what follows from it.

/** @import {Colour, Level, Query, Size} from "../api-types.js" */
import { emptyBoard, isSize } from "../board/cells.js";
import { COLOURS, opponent } from "../format.js";
import { isLevel, levelName, NEWCOMERS_LEVEL } from "../levels.js";
import { withDefaults } from "../storage.js";

/**
 * With `twoPlayers`, the visitor is whoever is to move, and `level` and `colour` only wait for the
 * next game against the engine.
 *
 * @typedef {Size & {twoPlayers: boolean, level: Level, colour: Colour, swapRule: boolean}} GameSettings
 */

/** @typedef {"won" | "lost"} Outcome */

/**
 * @typedef {object} GameState
 * @property {string} id
 * @property {number} playedAt the time of the last change
 * @property {string[]} moves
 * @property {string[]} board the stones after `moves`; no rows where the first release kept none
 * @property {Colour | ""} winner
 * @property {boolean} counted whether the results hold this game already
 */

/** @typedef {Readonly<GameSettings & GameState>} Game */

/** @type {GameSettings} */
export const FIRST_SETTINGS = {
  width: 7,
  height: 7,
  twoPlayers: false,
  level: NEWCOMERS_LEVEL,
  colour: "red",
  swapRule: false,
};

/**
 * @param {GameSettings} game
 * @returns {GameSettings}
 */
export function settingsOf({ width, height, twoPlayers, level, colour, swapRule }) {
  return { width, height, twoPlayers, level, colour, swapRule };
}

/**
 * Returns a game without moves, which has no id until it is stored.
 *
 * @param {GameSettings} settings
 * @returns {Game}
 */
export const newGame = (settings) => ({
  ...settingsOf(settings),
  id: "",
  playedAt: 0,
  moves: [],
  board: emptyBoard(settings),
  winner: "",
  counted: false,
});

/**
 * Returns the game in a stored entry, or null if the entry is damaged.
 *
 * @param {string} id
 * @param {Record<string, unknown> | null} entry
 * @returns {Game | null}
 */
export function parseGame(id, entry) {
  const game = withDefaults(entry, { ...newGame(FIRST_SETTINGS), board: [] });
  // A level is a number or a name, so its default cannot say its type.
  const level = entry?.level ?? game.level;
  const intact =
    entry &&
    isSize(game) &&
    isLevel(level) &&
    COLOURS.includes(game.colour) &&
    ["", ...COLOURS].includes(game.winner) &&
    [...game.moves, ...game.board].every((text) => typeof text === "string");
  return intact ? { ...game, level, id } : null;
}

/**
 * The colour that the visitor holds after some moves.
 *
 * @param {Game} game
 */
export function visitorsColour(game, ply = game.moves.length) {
  const moversFirstColour = ply % 2 ? "blue" : "red";
  const first = game.twoPlayers ? moversFirstColour : game.colour;
  return game.moves.slice(0, ply).includes("swap-sides") ? opponent(first) : first;
}

/**
 * How a game against the engine ended for the visitor. Any other game has no outcome.
 *
 * @param {Game} game
 * @returns {Outcome | null}
 */
export function outcomeOf(game) {
  if (!game.winner || game.twoPlayers) {
    return null;
  }
  return game.winner === visitorsColour(game) ? "won" : "lost";
}

/** @param {GameSettings} game */
export const opponentName = (game) => (game.twoPlayers ? "Two players" : levelName(game.level));

/**
 * Whether the move after some others is the visitor's.
 *
 * @param {Game} game
 */
export const isVisitorsPly = (game, ply = game.moves.length) =>
  game.twoPlayers || ply % 2 === COLOURS.indexOf(game.colour);

/**
 * The numbers of moves played before each of the visitor's.
 *
 * @param {Game} game
 */
export const visitorsPlies = (game) =>
  [...game.moves.keys()].filter((ply) => isVisitorsPly(game, ply));

/**
 * Whether there is anything in a game to lose.
 *
 * @param {Game} game
 */
export const isUnderWay = (game) => visitorsPlies(game).length > 0 || game.winner !== "";

/**
 * @param {Game} game
 * @returns {Query}
 */
export function queryOf(game, ply = game.moves.length) {
  const { width, height, swapRule, moves } = game;
  return { width, height, swapRule, moves: moves.slice(0, ply) };
}
