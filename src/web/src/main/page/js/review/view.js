// Review shows what its address holds: a game, a list of games, a set-up, or else the box for a record.

/** @import {Link, Source} from "./link.js" */
import { ApiError } from "../api.js";
import { html } from "../lit.js";
import { thinkingDots } from "../ui/controls.js";
import { posing } from "./blunder-puzzles.js";
import { Collection } from "./collection.js";
import { collectionView, enterList, picking } from "./collection-view.js";
import { exporting } from "./export.js";
import { GameReview } from "./game-review.js";
import { reviewView } from "./game-view.js";
import { importView, opening } from "./import.js";
import {
  FROM_LATER_RELEASE,
  isFromLaterRelease,
  LINK_TO_LIST,
  linkTo,
  readLink,
  readSetupLink,
} from "./link.js";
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
/** @type {"import" | "loading" | "game" | "list" | "setup"} */
let mode = "import";
/** Whether the list was shown after any game or set-up. */
let isListLast = false;

export const reviewPage = {
  title: "Review",
  view,
  link: () => (isListLast ? LINK_TO_LIST : ((setup ?? reviews[0])?.link ?? "#review")),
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
  if (mode === "list" && Collection.current) {
    return collectionView(Collection.current);
  }
  return mode === "loading" && opening.running
    ? html`<p class="import lede">Opening ${thinkingDots}</p>`
    : importView(review?.link);
}

/** @param {URLSearchParams} parameters */
function enter(parameters) {
  leave();
  const [link, setupLink] = [readLink(parameters), readSetupLink(parameters)];
  if (isFromLaterRelease(parameters)) {
    opening.run(() => Promise.reject(new ApiError(FROM_LATER_RELEASE, 400)));
  } else if (link) {
    opening.run((signal) => open(link, signal));
  } else if (setupLink) {
    setup = new Setup(setupLink);
    mode = "setup";
    isListLast = false;
  } else if (parameters.has("list")) {
    opening.run(openList);
  }
}

/** @param {AbortSignal} signal */
async function openList(signal) {
  const collection = Collection.current;
  if (!collection) {
    throw new ApiError(
      "A list of games stays in the tab that opened it. Open its file again.",
      400,
    );
  }
  if (!collection.games) {
    mode = "loading";
    await collection.list(signal);
  }
  mode = "list";
  isListLast = true;
  enterList(collection);
}

function leave() {
  [opening, exporting, picking, posing].forEach((job) => job.cancel());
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
  isListLast = false;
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
  step?.();
  const direction = /** @type {const} */ ({ ArrowUp: -1, ArrowDown: 1 })[event.key];
  // Where there is no other variation, these keys go on scrolling the page.
  if (step || (direction && cursor.sideways(direction))) {
    event.preventDefault();
  }
});
