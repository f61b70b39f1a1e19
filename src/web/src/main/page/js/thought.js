// How much thought the page asks for. A request that names no time waits its turn on a busy
// service instead of being refused, so each answer that a visitor waits for is asked for that way.

/** @import {Answers, Query, Size} from "./api-types.js" */
import { ApiError, call, callOnce } from "./api.js";

const LONG_THOUGHT_MS = 6000;
const MOST_CELLS_FOR_LONG_THOUGHT = 64;
/** A search that waited for a core for more than this part of its time was one of a crowd. */
const CROWDED_WAIT = 0.25;

/** A review's work is counted in cells shown to the network; this much takes about a second. */
const CELLS_A_SECOND = 80_000;
const LEAST_CELLS_A_NODE = 36;
const LONGEST_REVIEW_SECONDS = 10;
const REVIEW_SECONDS_A_MOVE = 0.2;

/**
 * The work for a review, so that a short game is soon done. A busy service takes longer over it.
 *
 * @param {Size} size
 * @param {number} plies
 */
export function reviewNodes({ width, height }, plies) {
  const seconds = Math.min(LONGEST_REVIEW_SECONDS, 1 + REVIEW_SECONDS_A_MOVE * plies);
  return Math.round((seconds * CELLS_A_SECOND) / Math.max(LEAST_CELLS_A_NODE, width * height));
}

/**
 * Asks for the usual thought and then, if that settled nothing and the service had room, for a
 * long one. The long one is a bonus: if it is refused or gets less far, the first answer stands.
 *
 * @template {"solve" | "analyze"} Endpoint
 * @param {Endpoint} endpoint
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {(answer: Answers[Endpoint]) => void} [onUpdate]
 * @returns {Promise<Answers[Endpoint]>}
 */
export async function thinkLongIfQuiet(endpoint, query, signal, onUpdate) {
  const streams = endpoint === "analyze";
  let best = await call(endpoint, query, signal, streams ? { onUpdate } : {});
  const { stoppedBy, waitedMs, timeMs, nodes } = best.search;
  if (stoppedBy === "proof" || waitedMs > CROWDED_WAIT * timeMs) {
    return best;
  }
  onUpdate?.(best);
  /** @param {Answers[Endpoint]} answer */
  const keepIfBetter = (answer) => {
    if (answer.search.nodes > nodes || answer.search.stoppedBy === "proof") {
      best = answer;
      onUpdate?.(best);
    }
  };
  try {
    const options = streams ? { onUpdate: keepIfBetter } : {};
    keepIfBetter(await callOnce(endpoint, { ...query, timeMs: LONG_THOUGHT_MS }, signal, options));
  } catch (error) {
    if (!(error instanceof ApiError)) {
      throw error;
    }
  }
  return best;
}

/**
 * Small boards are worth waiting for; on large ones a proof comes quickly or not at all.
 *
 * @param {Size} size
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {(answer: Answers["solve"]) => void} [onUpdate]
 */
export const solveBySize = ({ width, height }, query, signal, onUpdate) =>
  width * height <= MOST_CELLS_FOR_LONG_THOUGHT
    ? thinkLongIfQuiet("solve", query, signal, onUpdate)
    : call("solve", query, signal);
