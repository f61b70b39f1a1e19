// Taking a game away: as a link, as SGF, or to HexWorld.

/** @import {Study} from "./study.js" */
import { ApiError, call } from "../api.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { announce } from "../screen.js";
import { button, failureView } from "../ui/controls.js";

export const sharing = new Job();
let copied = "";

/**
 * The variation that is being tried or, without one, the whole game.
 *
 * @param {Study} study
 */
const lineQuery = (study) =>
  study.tried.length ? study.queryAt() : study.queryAt(study.record.plies);

/** @param {Study} study */
function download(study) {
  sharing.run(async (signal) => {
    const { text } = await call("convert", { ...lineQuery(study), to: "sgf" }, signal);
    const href = URL.createObjectURL(new Blob([text], { type: "application/x-go-sgf" }));
    Object.assign(document.createElement("a"), { href, download: "hexbridge.sgf" }).click();
    URL.revokeObjectURL(href);
  });
}

/** @param {Study} study */
function openInHexWorld(study) {
  sharing.run(async (signal) => {
    const { text } = await call("convert", { ...lineQuery(study), to: "hexworld" }, signal);
    if (text.startsWith("https://hexworld.org/")) {
      open(text, "_blank", "noopener");
    }
  });
}

/** @param {Study} study */
function copyLink(study) {
  sharing.run(async () => {
    try {
      await navigator.clipboard.writeText(new URL(study.link, location.href).href);
    } catch {
      throw new ApiError("The browser refused to copy. The address bar holds the same link.", 0);
    }
    copied = study.link;
    announce("Link copied.");
  });
}

/** @param {Study} study */
export const sharingView = (study) => html`
  <section class="card" aria-labelledby="share-title">
    <h2 id="share-title">Share</h2>
    <p class="note">The link holds the whole game and the move that you are on.</p>
    ${button(copied === study.link ? "Link copied" : "Copy link", () => copyLink(study), { icon: "link" })}
    ${button("Download SGF", () => download(study), { icon: "download" })}
    ${button("Open in HexWorld", () => openInHexWorld(study), { icon: "away" })}
    ${failureView(sharing)}
  </section>
`;
