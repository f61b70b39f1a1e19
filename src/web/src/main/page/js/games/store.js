// The stored games. Each has an entry of its own, so that a change to one can harm no other.

/** @import {Game} from "./game.js" */
import { hasUnsavedData, namesStartingWith, read, remove, update } from "../storage.js";
import { FIRST_SETTINGS, isUnderWay, newGame, parseGame } from "./game.js";

/** Even games that fill 32×32 then fit in the 5 MB that browsers allow. */
export const MOST_GAMES = 500;
const FOLDER = "games.";

/** @param {string} id */
const findGame = (id) => parseGame(id, read(FOLDER + id));

/** The game that Play shows, in every tab. */
export const currentGame = () => findGame(String(read("current")?.id)) ?? newGame(FIRST_SETTINGS);

/** The games in which something was played, the latest first. */
export const playedGames = () =>
  namesStartingWith(FOLDER)
    .flatMap((name) => findGame(name.slice(FOLDER.length)) ?? [])
    .filter(isUnderWay)
    .sort((a, b) => b.playedAt - a.playedAt);

/** @param {Game} game */
export function putGame({ id, ...fields }) {
  update(FOLDER + id, fields);
}

/** @param {string} id */
export function makeCurrent(id) {
  const previous = currentGame();
  update("current", { id });
  if (previous.id !== id && !isUnderWay(previous)) {
    remove(FOLDER + previous.id);
  }
}

/**
 * Stores a change to the current game or, given a game without an id, adds it as the current one.
 *
 * @param {Game} game
 */
export function saveAsCurrent(game) {
  const playedAt = Date.now();
  const id = game.id || [playedAt, ...crypto.getRandomValues(new Uint32Array(1))].join("-");
  putGame({ ...game, id, playedAt });
  if (!game.id) {
    makeCurrent(id);
    playedGames().slice(MOST_GAMES).forEach(deleteGame);
  }
}

/** @param {Game} game */
export function deleteGame(game) {
  const wasCurrent = game.id === currentGame().id;
  remove(FOLDER + game.id);
  if (wasCurrent) {
    saveAsCurrent(newGame(game));
  }
}

/** Moves the one game that release 0.1.0 kept into the list. */
export function migrateSingleGame() {
  const old = parseGame("", read("game"));
  if (!old) {
    return;
  }
  // The id comes from the game, so that tabs which open together make one copy.
  const id = [old.width, old.height, old.level, old.colour, old.swapRule, ...old.moves].join("-");
  if (!findGame(id)) {
    putGame({ ...old, id, playedAt: Date.now() });
    makeCurrent(id);
  }
  if (!hasUnsavedData()) {
    remove("game");
  }
}
