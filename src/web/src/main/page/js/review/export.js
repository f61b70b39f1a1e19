// Taking a game away: as a link, as SGF, or to HexWorld.

/** @import {GameReview} from "./game-review.js" */
import { ApiError, call } from "../api.js";
import { downloadSgf } from "../download.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { announce } from "../render.js";
import { button, failureView } from "../ui/controls.js";

export const exporting = new Job();
let copied = "";

/**
 * The variation that is being tried or, without one, all that is reviewed.
 *
 * @param {GameReview} review
 */
function lineQuery(review) {
  const { place } = review.cursor;
  return review.queryAt(place.then.length ? place : review.end);
}

/** @param {GameReview} review */
function download(review) {
  const query = lineQuery(review);
  const branch = query.then?.length ? true : undefined;
  exporting.run((signal) => downloadSgf({ ...query, branch }, "hexbridge", signal));
}

/** @param {GameReview} review */
function openInHexWorld(review) {
  exporting.run(async (signal) => {
    const { text } = await call("convert", { ...lineQuery(review), to: "hexworld" }, signal);
    if (text.startsWith("https://hexworld.org/")) {
      open(text, "_blank", "noopener");
    }
  });
}

/** @param {GameReview} review */
function copyLink(review) {
  exporting.run(async () => {
    try {
      await navigator.clipboard.writeText(new URL(review.link, location.href).href);
    } catch {
      throw new ApiError("The browser refused to copy. The address bar holds the same link.", 0);
    }
    copied = review.link;
    announce("Link copied.");
  });
}

/** @param {GameReview} review */
export const exportView = (review) => html`
  <section class="card" aria-labelledby="share-title">
    <h2 id="share-title">Share</h2>
    <p class="note">The link holds the whole game and the move that you are on.</p>
    ${button(copied === review.link ? "Link copied" : "Copy link", () => copyLink(review), { icon: "link" })}
    ${button("Download SGF", () => download(review), { icon: "download" })}
    ${button("Open in HexWorld", () => openInHexWorld(review), { icon: "away" })}
    ${failureView(exporting)}
  </section>
`;
