// A text with many games. It is too long for the address, so the tab keeps it, through a reload too.

/** @import {ListedGame, Size} from "../api-types.js" */
/** @import {Source} from "./link.js" */
import { call, unlessRefused } from "../api.js";
import { readForTab, writeForTab } from "../storage.js";
import { linkTo } from "./link.js";

/** @typedef {{name: string, text: string, size?: Size}} Brought What the visitor pasted or dropped. */

/**
 * @typedef {object} Visit What the visitor has done with the list.
 * @property {string} search
 * @property {{gameNumber: number, link: string}[]} opened the last one first
 */

const MOST_REMEMBERED = 20;

/** @param {Source} source */
const keyOf = ({ game, size }) => linkTo({ game, size });

export class Collection {
  /**
   * Undefined until the tab's storage has been read.
   *
   * @type {Collection | null | undefined}
   */
  static #current;
  /** @type {ListedGame[] | null} */
  games = null;

  static get current() {
    if (Collection.#current === undefined) {
      const brought = /** @type {Brought | undefined} */ (readForTab("collection"));
      const visit = /** @type {Visit | undefined} */ (readForTab("visit"));
      Collection.#current = brought ? new Collection(brought, visit) : null;
    }
    return Collection.#current;
  }

  /**
   * @param {Brought} brought
   * @param {Visit} [visit]
   */
  constructor(brought, visit = { search: "", opened: [] }) {
    this.brought = brought;
    this.visit = visit;
  }

  /**
   * Has the API list the games, and returns their number.
   *
   * @param {AbortSignal} signal
   */
  async list(signal) {
    const { text: game, size } = this.brought;
    const { games } = await call("games", { game }, signal);
    // The chosen size is refused by each game that states another.
    const sized =
      size &&
      games.length > 1 &&
      (await call("games", { game, ...size }, signal).catch(unlessRefused));
    this.games = games.map((alone, index) =>
      sized && sized.games[index]?.heading ? sized.games[index] : alone,
    );
    return games.length;
  }

  makeCurrent() {
    Collection.#current = this;
    writeForTab("collection", this.brought);
    this.#note({});
  }

  /** @param {string} search */
  searchFor(search) {
    this.#note({ search });
  }

  /**
   * @param {number} gameNumber
   * @param {Source} source
   */
  noteOpened(gameNumber, source) {
    const opened = [{ gameNumber, link: keyOf(source) }, ...this.visit.opened];
    this.#note({ opened: opened.slice(0, MOST_REMEMBERED) });
  }

  /** @param {Source} source */
  hasOpened(source) {
    const key = keyOf(source);
    return this.visit.opened.some(({ link }) => link === key);
  }

  /** @param {Partial<Visit>} changes */
  #note(changes) {
    this.visit = { ...this.visit, ...changes };
    writeForTab("visit", this.visit);
  }
}
