// The review's three faces: the box for a record, the game itself, and setting up stones.

/** @import {Link} from "./link.js" */
import { ApiError, call } from "../api.js";
import { html } from "../lit.js";
import { redraw } from "../screen.js";
import { thinkingDots } from "../ui/controls.js";
import { deskView } from "./desk.js";
import { linkTo, readLink } from "./link.js";
import { openerView, opening } from "./opener.js";
import { Setup } from "./setup.js";
import { sharing } from "./sharing.js";
import { Study } from "./study.js";

/**
 * The game opened last. It keeps its grades while the visitor is elsewhere.
 *
 * @type {Study | null}
 */
let study = null;
let studyIsShown = false;
let linkIsLoading = false;
/** @type {Setup | null} */
let setup = null;

export const reviewPage = { view, link: () => study?.link ?? "#review", enter, leave };

function view() {
  if (setup) {
    return setup.view();
  }
  if (study && studyIsShown) {
    return deskView(study, { startSetup, judgeBy });
  }
  return linkIsLoading
    ? html`<p class="opener lede">Opening the game ${thinkingDots}</p>`
    : openerView(study?.link);
}

/** @param {URLSearchParams} parameters */
function enter(parameters) {
  leave();
  const link = readLink(parameters);
  if (link === "absent") {
    return;
  }
  opening.run(async (signal) => {
    if (link === "newer") {
      throw new ApiError("This link was made by a later release of Hexbridge.", 400);
    }
    show(study && isSameGame(study.source, link) ? study : await fetchStudy(link, signal), link);
  });
}

function leave() {
  [opening, sharing, setup?.saving].forEach((job) => job?.cancel());
  study?.stop();
  studyIsShown = linkIsLoading = false;
  setup = null;
}

/**
 * @param {Link} one
 * @param {Link} other
 */
const isSameGame = (one, other) => linkTo(one) === linkTo({ ...other, ply: undefined, then: [] });

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
async function fetchStudy(link, signal) {
  linkIsLoading = true;
  const { record } = await call("evaluate", { game: link.game, ...link.size }, signal).finally(
    () => {
      linkIsLoading &&= signal.aborted;
    },
  );
  if (!record) {
    throw new ApiError("The engine found no game in this link.", 400);
  }
  return new Study(link, record);
}

/**
 * @param {Study} opened
 * @param {Pick<Link, "ply" | "then">} place
 */
function show(opened, { ply, then }) {
  study = opened;
  studyIsShown = true;
  opened.goTo(ply ?? opened.record.ply, then);
  opened.grade();
}

/** @param {boolean} swapRule */
function judgeBy(swapRule) {
  if (study) {
    const { source, record, shown, ply, tried } = study;
    study.stop();
    show(Object.assign(new Study({ ...source, swapRule }, record), { shown }), {
      ply,
      then: tried,
    });
  }
}

function startSetup() {
  if (study?.situation) {
    setup = new Setup(study.situation.position, () => {
      setup?.saving.cancel();
      setup = null;
      redraw();
    });
    redraw();
  }
}

addEventListener("keydown", (event) => {
  const busy =
    event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!study || !studyIsShown || setup || busy || modified || event.defaultPrevented) {
    return;
  }
  const shown = study;
  const step = {
    ArrowLeft: () => shown.back(),
    ArrowRight: () => shown.forward(),
    Home: () => shown.goTo(0),
    End: () => shown.forward(Infinity),
  }[event.key];
  if (step) {
    event.preventDefault();
    step();
  }
});
