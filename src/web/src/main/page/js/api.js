/** @import {Answers, Query} from "./api-types.js" */
import { apiAddress } from "../config.js";
import { delay } from "./delay.js";
import { preferences } from "./preferences.js";

/** The service's usual ceiling, which a search that names no time may reach under load. */
const LONGEST_SEARCH_MS = 30000;
const WITHOUT_SEARCH = ["evaluate", "convert", "games", "tree"];
/** How long past its own time limit an answer may take before the connection counts as lost. */
const GRACE_MS = 15000;
/** A busy service is asked again until either of these is spent. */
const MOST_RETRIES = 8;
const LONGEST_WAIT_MS = 10000;
const UNREACHABLE = "The engine could not be reached. Check your connection.";

/** A failure whose message is meant for the visitor. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when no answer came
   * @param {number} [retryAfterMs]
   */
  constructor(message, status, retryAfterMs = 1000) {
    super(message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 * @returns {error is ApiError}
 */
export const hasStatus = (error, status) => error instanceof ApiError && error.status === status;

/**
 * Turns the API's refusal of a request's content into null, and passes on any other failure.
 *
 * @param {unknown} error
 */
export const unlessRefused = (error) => (hasStatus(error, 400) ? null : Promise.reject(error));

/**
 * @template Answer
 * @typedef {{onUpdate?: (answer: Answer) => void, address?: string}} CallOptions
 */

/**
 * Calls an endpoint, and waits out a busy service. Once the signal is aborted, it neither returns
 * nor updates.
 *
 * @template {keyof Answers} Endpoint
 * @param {Endpoint} endpoint
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {CallOptions<Answers[Endpoint]>} [options]
 * @returns {Promise<Answers[Endpoint]>}
 */
export async function call(endpoint, query, signal, options = {}) {
  for (let retries = 0, waitedMs = 0; ; retries++) {
    try {
      return await callOnce(endpoint, query, signal, options);
    } catch (error) {
      if (!hasStatus(error, 503) || retries === MOST_RETRIES || waitedMs >= LONGEST_WAIT_MS) {
        throw error;
      }
      // Visitors who were refused together should not return together.
      const waitMs = error.retryAfterMs * (1 + Math.random() / 2);
      waitedMs += waitMs;
      await delay(waitMs, signal);
    }
  }
}

/**
 * As `call`, but takes a busy service's first refusal.
 *
 * @template {keyof Answers} Endpoint
 * @param {Endpoint} endpoint
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {CallOptions<Answers[Endpoint]>} options
 * @returns {Promise<Answers[Endpoint]>}
 */
export async function callOnce(
  endpoint,
  query,
  signal,
  { onUpdate, address = preferences().apiAddress },
) {
  const timeMs = query.timeMs ?? (WITHOUT_SEARCH.includes(endpoint) ? 0 : LONGEST_SEARCH_MS);
  try {
    const response = await fetch(
      `${(address || apiAddress || ".").replace(/\/+$/, "")}/${endpoint}`,
      {
        method: "POST",
        headers: {
          "Content-Type": "application/json",
          Accept: onUpdate ? "text/event-stream" : "application/json",
        },
        body: JSON.stringify(query),
        signal: AbortSignal.any([signal, AbortSignal.timeout(timeMs + GRACE_MS)]),
      },
    );
    if (!response.ok) {
      const problem = await response.json().catch(() => null);
      throw refusal(response.status, problem, response.headers.get("Retry-After"));
    }
    const answer = await (onUpdate ? readEvents(response, signal, onUpdate) : response.json());
    signal.throwIfAborted();
    return answer;
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof ApiError ? error : new ApiError(UNREACHABLE, 0);
  }
}

/**
 * @param {number} status
 * @param {{detail?: string} | null} problem absent when a proxy or a static host answered
 * @param {string | null} [retryAfter]
 */
function refusal(status, problem, retryAfter) {
  const seconds = Number.parseInt(retryAfter ?? "");
  const retryAfterMs = seconds >= 0 ? 1000 * seconds : undefined;
  return new ApiError(problem?.detail ?? meaningOf(status), status, retryAfterMs);
}

/** @param {number} status */
function meaningOf(status) {
  if (status === 503) {
    return "The engine is busy.";
  }
  // What hosts of static files say to a POST.
  return [403, 404, 405, 501].includes(status)
    ? `No engine answered (HTTP ${status}). Its address is set at the foot of the page.`
    : `The engine is not answering (HTTP ${status}). Try again in a moment.`;
}

/**
 * Reads server-sent events, which EventSource cannot do for a POST.
 *
 * @template Answer
 * @param {Response} response
 * @param {AbortSignal} signal
 * @param {(answer: Answer) => void} onUpdate
 * @returns {Promise<Answer>}
 */
async function readEvents(response, signal, onUpdate) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    signal.throwIfAborted();
    const events = (unfinished + chunk.value).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const [, name, data = "null"] = /^event: ?(\w+)\ndata: ?(.*)$/s.exec(event) ?? [];
      const content = JSON.parse(data);
      if (name === "result") {
        return content;
      } else if (name === "error") {
        throw refusal(content.status, content);
      } else if (name === "update") {
        onUpdate(content);
      }
    }
  }
  throw new ApiError(UNREACHABLE, 0);
}
