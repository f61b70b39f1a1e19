// Review shows what its address holds: a game, a set-up, or else the box for a record.

/** @import {Link, Source} from "./link.js" */
import { ApiError } from "../api.js";
import { html } from "../lit.js";
import { thinkingDots } from "../ui/controls.js";
import { exporting } from "./export.js";
import { GameReview } from "./game-review.js";
import { reviewView } from "./game-view.js";
import { importView, opening } from "./import.js";
import { isFromLaterRelease, linkTo, readLink, readSetupLink } from "./link.js";
import { Setup } from "./setup.js";

const MOST_REVIEWS = 8;

/**
 * The games opened lately, the last one first. They keep their grades for the visitor's return.
 *
 * @type {GameReview[]}
 */
let reviews = [];
/**
 * The set-up, unless a game was opened after it.
 *
 * @type {Setup | null}
 */
let setup = null;
/** @type {"import" | "loading" | "game" | "setup"} */
let mode = "import";

export const reviewPage = {
  title: "Review",
  view,
  link: () => (setup ?? reviews[0])?.link ?? "#review",
  enter,
  leave,
};

function view() {
  const [review] = reviews;
  if (mode === "setup" && setup) {
    return setup.view(() => {
      setup = null;
      location.hash = review?.link ?? "#review";
    });
  }
  if (mode === "game" && review) {
    return reviewView(review);
  }
  return mode === "loading" && opening.running
    ? html`<p class="import lede">Opening the game ${thinkingDots}</p>`
    : importView(review?.link);
}

/** @param {URLSearchParams} parameters */
function enter(parameters) {
  leave();
  const [link, setupLink] = [readLink(parameters), readSetupLink(parameters)];
  if (isFromLaterRelease(parameters)) {
    const message = "This link was made by a later release of Hexbridge.";
    opening.run(() => Promise.reject(new ApiError(message, 400)));
  } else if (link) {
    opening.run((signal) => open(link, signal));
  } else if (setupLink) {
    setup = new Setup(setupLink);
    mode = "setup";
  }
}

function leave() {
  [opening, exporting].forEach((job) => job.cancel());
  reviews[0]?.stop();
  setup?.stop();
  mode = "import";
}

/** @param {Source} source */
const keyOf = ({ game, size, swapRule, line }) => linkTo({ game, size, swapRule, line });

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
async function open(link, signal) {
  mode = "loading";
  const known = reviews.find(({ source }) => keyOf(source) === keyOf(link));
  const review = known ?? (await GameReview.open(link, signal));
  reviews = [review, ...reviews.filter((other) => other !== review)].slice(0, MOST_REVIEWS);
  setup = null;
  await review.start(link);
  signal.throwIfAborted();
  mode = "game";
}

addEventListener("keydown", (event) => {
  const cursor = reviews[0]?.cursor;
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("input:not([type=checkbox]), textarea, select");
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!cursor || mode !== "game" || isTyping || modified || event.defaultPrevented) {
    return;
  }
  const step = {
    ArrowLeft: () => cursor.back(),
    ArrowRight: () => cursor.forward(),
    Home: () => cursor.goTo(0),
    End: () => cursor.forward(Infinity),
  }[event.key];
  if (step) {
    event.preventDefault();
    step();
  }
});
