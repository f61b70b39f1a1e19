// The visitor's own choice of API, for a copy of the page on a static host.

import { ApiError, call, hasStatus } from "../api.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { inputOf } from "./controls.js";

const checking = new Job();
/** @type {string | null} */
let typed = null;

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function check(address, signal) {
  if (!/^https?:\/\//i.test(address)) {
    throw new ApiError("Start the address with http:// or https://.", 0);
  }
  await call("evaluate", { width: 1, height: 1 }, signal, { address }).catch((error) => {
    const silence =
      "No engine there answers this page. It must be running, and its HEXBRIDGE_CORS_ORIGINS" +
      ` must list ${location.origin}. A page served by an engine calls no other.`;
    throw hasStatus(error, 0) ? new ApiError(silence, 0) : error;
  });
}

/** @param {Event} event */
function useAddress(event) {
  event.preventDefault();
  const apiAddress = typed?.trim() ?? preferences().apiAddress;
  checking.run(async (signal) => {
    if (apiAddress) {
      await check(apiAddress, signal);
    }
    prefer({ apiAddress });
    location.reload();
  });
}

export const addressView = () => html`
  <details class="address">
    <summary>Engine address</summary>
    <form class="row" novalidate @submit=${useAddress}>
      <input
        type="url"
        aria-label="The engine's address"
        placeholder="This site’s own"
        .value=${typed ?? preferences().apiAddress}
        @input=${(/** @type {Event} */ event) => (typed = inputOf(event).value)}
      />
      <button class="button">Use it</button>
    </form>
    <p role="alert">${checking.failure?.message}</p>
  </details>
`;
