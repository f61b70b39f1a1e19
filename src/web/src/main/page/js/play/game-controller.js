// Plays the current game. The stored game is the only copy that counts: a change is written there
// with the stones that it leads to, or not at all, and the screen shows what was written.

/** @import {Query, Situation} from "../api-types.js" */
/** @import {Game, GameSettings} from "../games/game.js" */
import { call, hasStatus } from "../api.js";
import { isCell, isTaken, withStone } from "../board/cells.js";
import { delay } from "../delay.js";
import { capital, moveName, moveSentence, opponent } from "../format.js";
import {
  isVisitorsPly,
  newGame,
  outcomeOf,
  queryOf,
  visitorsColour,
  visitorsPlies,
} from "../games/game.js";
import { currentGame, saveAsCurrent } from "../games/store.js";
import { Job } from "../job.js";
import { announce, nextPaint, redraw } from "../render.js";
import { suggestedStep } from "./run.js";
import { countGame } from "./score.js";

/** The tab in which a move was made fetches the reply. Another does so only after this long. */
const TAKE_OVER_MS = 4000;

export class GameController {
  /** The stored game, as it was last read. */
  game = currentGame();
  /**
   * The API's description of its position, once that has come.
   *
   * @type {Situation | null}
   */
  situation = null;
  /** @type {string | null} */
  hint = null;
  turn = new Job();
  hinting = new Job();
  /**
   * What the game becomes when the API has said where its stones then are.
   *
   * @type {Game | null}
   */
  #proposed = null;
  /** @type {Situation | null} */
  #beforeLastStone = null;
  /**
   * What two players did before the API had said whether the last stone won.
   *
   * @type {string[]}
   */
  #earlyMoves = [];
  #onChange;

  /** @param {() => void} onChange told whenever the game or its situation changes */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The colour that the visitor holds now. */
  get colour() {
    return visitorsColour(this.game);
  }

  /** Whose paths are drawn. They stay up while a move's answer is on its way, rather than blink. */
  get latestSituation() {
    return this.situation ?? (this.turn.running ? this.#beforeLastStone : null);
  }

  /** Whether the stones wait for the API, to follow an undo, a swap or a resignation. */
  get isWaiting() {
    return this.turn.running && (this.#proposed !== null || this.game.board.length === 0);
  }

  get isVisitorsTurn() {
    const { game, situation } = this;
    // Between two players, no reply of the engine's stands between a winning stone and the next.
    const goesOn = situation ? !situation.winner : !game.twoPlayers || this.turn.running;
    return (
      goesOn && !game.winner && game.board.length > 0 && isVisitorsPly(game) && !this.isWaiting
    );
  }

  /** Takes up the stored game. */
  resume() {
    this.#show(null);
    this.turn.run((signal) => this.#evaluate(signal));
  }

  /** Follows what another tab did to the stored game; returns whether it did anything. */
  refresh() {
    if (isSame(currentGame(), this.game)) {
      return false;
    }
    this.#show(null);
    this.turn.run(async (signal) => {
      const { game } = this;
      const situation = await this.#ask("evaluate", queryOf(game), signal);
      this.#show(situation);
      if (situation.winner ? !game.winner : !isVisitorsPly(game)) {
        await delay(TAKE_OVER_MS, signal);
        await this.#evaluate(signal);
      }
    });
    return true;
  }

  /** @param {GameSettings} settings */
  start(settings) {
    saveAsCurrent(newGame(settings));
    this.resume();
  }

  /** @param {string} move */
  play(move) {
    const { game, colour, situation } = this;
    if (this.refresh() || !this.isVisitorsTurn || isTaken(game.board, move)) {
      return;
    }
    if (game.twoPlayers && !situation) {
      this.#earlyMoves.push(move);
      return;
    }
    const moves = [...game.moves, move];
    if (!isCell(move)) {
      this.#propose({ ...game, moves }, moveSentence(colour, move));
      return;
    }
    // Placing a stone takes no rules, so it need not wait for the API.
    announce(moveSentence(colour, move));
    saveAsCurrent({ ...game, moves, board: withStone(game.board, move, colour) });
    this.#show(null);
    this.#beforeLastStone = situation;
    this.turn.run(async (signal) => {
      await nextPaint();
      await this.#evaluate(signal);
    });
  }

  undo() {
    const game = (this.turn.running && this.#proposed) || this.game;
    const ply = visitorsPlies(game).at(-1);
    if (ply !== undefined) {
      this.#earlyMoves = [];
      // A finished game stays as it ended, and play goes on in a copy.
      this.#propose(
        { ...game, id: this.game.winner ? "" : game.id, moves: game.moves.slice(0, ply) },
        `You take back ${moveName(game.moves[ply] ?? "")}.`,
      );
    }
  }

  /**
   * Starts a game that counts for itself, with the first moves of this one.
   *
   * @param {number} ply
   */
  playAgainFrom(ply) {
    const moves = this.game.moves.slice(0, ply);
    this.#propose({ ...newGame(this.game), moves }, `You play again from move ${ply + 1}.`);
  }

  askForHint() {
    const query = queryOf(this.game);
    this.hinting.run(async (signal) => {
      // A service may run without the master's network.
      const { move } = await call("move", { ...query, difficulty: "master" }, signal).catch(
        (error) =>
          hasStatus(error, 501)
            ? call("move", { ...query, difficulty: "expert" }, signal)
            : Promise.reject(error),
      );
      this.hint = move;
      announce(`Hint: ${moveName(move ?? "none")}.`);
    });
  }

  /**
   * @param {Game} game
   * @param {string} announcement
   */
  #propose(game, announcement) {
    this.turn.run(async (signal) => {
      this.#proposed = game;
      const situation = await this.#ask("evaluate", queryOf(game), signal);
      announce(announcement);
      this.#commit(game, situation);
    });
  }

  /** @param {AbortSignal} signal */
  async #evaluate(signal) {
    this.#commit(this.game, await this.#ask("evaluate", queryOf(this.game), signal));
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const { game } = this;
    const query = { ...queryOf(game), difficulty: game.level };
    const { move, ...situation } = await this.#ask("move", query, signal);
    if (move) {
      announce(moveSentence(opponent(this.colour), move));
      this.#commit({ ...game, moves: [...game.moves, move] }, situation);
    }
  }

  /**
   * Calls the API, and drops the answer if another tab has changed the game meanwhile.
   *
   * @template {"evaluate" | "move"} Endpoint
   * @param {Endpoint} endpoint
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async #ask(endpoint, query, signal) {
    const answer = await call(endpoint, query, signal);
    this.refresh();
    signal.throwIfAborted();
    return answer;
  }

  /**
   * Stores a game with its position, counts its first ending, and has the engine reply.
   *
   * @param {Game} game
   * @param {Situation} situation
   */
  #commit(game, situation) {
    const { winner, position } = situation;
    const counted = game.counted || winner !== null;
    /** @type {Game} */
    const next = { ...game, board: position.board, winner: winner ?? "", counted };
    if (!isSame(next, this.game)) {
      saveAsCurrent(next);
    }
    if (winner && !game.winner) {
      const outcome = outcomeOf(next);
      if (outcome && !game.counted) {
        countGame(game.level, outcome);
      }
      const advice = suggestedStep(next)?.reason ?? "";
      announce(`${capital(winner)} wins. ${outcome ? `You ${outcome}. ${advice}` : ""}`.trim());
    }
    const earlyMoves = this.#earlyMoves;
    this.#show(situation);
    earlyMoves.forEach((move) => this.play(move));
    if (!winner && !isVisitorsPly(next)) {
      this.turn.run((signal) => this.#reply(signal));
    }
  }

  /** @param {Situation | null} situation of the game that is stored now */
  #show(situation) {
    this.game = currentGame();
    this.situation = situation;
    this.hint = this.#proposed = this.#beforeLastStone = null;
    this.#earlyMoves = [];
    this.hinting.cancel();
    this.#onChange();
    redraw();
  }
}

/**
 * @param {Game} one
 * @param {Game} other
 */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
