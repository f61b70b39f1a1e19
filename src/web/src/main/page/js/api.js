/** @import {Answers, Query} from "./contract.js" */
import { apiAddress } from "../config.js";
import { preferences } from "./preferences.js";

/** How long past its own time limit an answer may take before the connection counts as lost. */
const GRACE_MS = 15000;
const UNREACHABLE = "The engine could not be reached. Check your connection.";

/** A failure whose message is meant for the visitor. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when no answer came
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const isBadRequest = (error) => error instanceof ApiError && error.status === 400;

/**
 * Calls an endpoint. Once the signal is aborted, it neither returns nor updates.
 *
 * @template {keyof Answers} Endpoint
 * @param {Endpoint} endpoint
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {{onUpdate?: (answer: Answers[Endpoint]) => void, address?: string}} [options]
 * @returns {Promise<Answers[Endpoint]>}
 */
export async function call(endpoint, query, signal, options = {}) {
  const { onUpdate, address = preferences.apiAddress } = options;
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
        signal: AbortSignal.any([signal, AbortSignal.timeout((query.timeMs ?? 0) + GRACE_MS)]),
      },
    );
    if (!response.ok) {
      throw refusal(response.status, await response.json().catch(() => null));
    }
    const answer = await (onUpdate ? follow(response, signal, onUpdate) : response.json());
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
 */
function refusal(status, problem) {
  const fallback =
    status === 503
      ? "The engine is busy."
      : `No engine answered (HTTP ${status}). Its address is set at the foot of the page.`;
  return new ApiError(problem?.detail ?? fallback, status);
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
async function follow(response, signal, onUpdate) {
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
