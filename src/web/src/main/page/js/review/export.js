// Taking a game away: as a link, as SGF, or to HexWorld.

/** @import {GameReview} from "./game-review.js" */
import { ApiError, call } from "../api.js";
import { copyAddress } from "../clipboard.js";
import { downloadSgf } from "../download.js";
import { Job } from "../job.js";
import { html, nothing } from "../lit.js";
import { button, failureView, thinkingDots } from "../ui/controls.js";
import { discardView } from "./editing.js";
import { linkTo, LONGEST_ADDRESS } from "./link.js";
import { titleOf } from "./title.js";
import { isMove } from "./tree.js";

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
function download({ study }) {
  exporting.run(async (signal) => downloadSgf(await study.toSgf(signal), titleOf(study.record)));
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

/**
 * The address holds the record as it came, so a link for others needs the notes written in.
 *
 * @param {GameReview} review
 * @param {AbortSignal} signal
 */
async function linkWithNotes(review, signal) {
  const { study, source, cursor } = review;
  if (!study.isEdited || !study.fitsSgf) {
    return review.link;
  }
  const { ply, then } = review.placeInSource(cursor.place);
  const game = (await study.toSgf(signal)).trim();
  // Writing the notes in changes the ids of nodes, so the link can name only moves.
  const isNamed = [...(source.line?.then ?? []), ...then].every(isMove);
  const place = isNamed ? { line: source.line, ...cursor.place } : { ply };
  const link = linkTo({ game, swapRule: source.swapRule, ...place });
  if (link.length > LONGEST_ADDRESS) {
    throw new ApiError(
      "With its notes, this game is too long for a link. Download it as SGF.",
      413,
    );
  }
  return link;
}

/** @param {GameReview} review */
const stateOf = (review) => JSON.stringify([review.link, review.study.notes]);

/** @param {GameReview} review */
function copyLink(review) {
  exporting.run(async (signal) => {
    const state = stateOf(review);
    await copyAddress(await linkWithNotes(review, signal));
    copied = state;
  });
}

/** @param {GameReview} review */
export const exportView = (review) => html`
  <section class="card" aria-labelledby="share-title">
    <header>
      <h2 id="share-title">Save and share</h2>
      ${exporting.running ? thinkingDots : nothing}
    </header>
    <p class="note">
      This browser keeps your variations and comments.
      ${review.study.fitsSgf ? "The link and the SGF hold them all." : "The link holds only the variation shown."}
    </p>
    ${button(copied === stateOf(review) ? "Link copied" : "Copy link", () => copyLink(review), { icon: "link" })}
    ${button("Download SGF", () => download(review), { icon: "download" })}
    ${button("Open in HexWorld", () => openInHexWorld(review), { icon: "away" })}
    ${discardView(review)} ${failureView(exporting)}
  </section>
`;
