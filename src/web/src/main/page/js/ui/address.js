// The visitor's own choice of API, for a copy of the page on a static host.

import { ApiError, call } from "../api.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { inputOf } from "./controls.js";

const trial = new Job();
let address = preferences.apiAddress;

/** @param {Event} event */
function tryAddress(event) {
  event.preventDefault();
  trial.run(async (signal) => {
    if (address) {
      await call("evaluate", { width: 1, height: 1 }, signal, { address }).catch(() => {
        throw new ApiError(
          `No engine there answers this page. Its HEXBRIDGE_CORS_ORIGINS must list ${location.origin},` +
            " and a page served by an engine calls no other.",
          0,
        );
      });
    }
    prefer({ apiAddress: address });
    location.reload();
  });
}

export const addressView = () => html`
  <details class="address">
    <summary>Engine address</summary>
    <form class="row" @submit=${tryAddress}>
      <input
        type="url"
        aria-label="The engine's address"
        placeholder="This site’s own"
        .value=${address}
        @input=${(/** @type {Event} */ event) => (address = inputOf(event).value.trim())}
      />
      <button class="button">Use it</button>
    </form>
    <p role="alert">${trial.failure?.message}</p>
  </details>
`;
