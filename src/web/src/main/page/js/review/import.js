// The box that takes a record, a link or a file.

/** @import {Size} from "../api-types.js" */
import { ApiError, call, hasStatus } from "../api.js";
import { emptyBoard, LONGEST_SIDE } from "../board/cells.js";
import { Job } from "../job.js";
import { html, live, nothing } from "../lit.js";
import { redraw } from "../render.js";
import { button, failureView, inputOf, thinkingDots } from "../ui/controls.js";
import { COMMON_SIZE, SizePicker } from "../ui/size-picker.js";
import { decode } from "./decode.js";
import { linkTo, linkToSetup } from "./link.js";
import { isSgf, shortestText } from "./records.js";

const LARGEST_FILE = 2 ** 20;
/** What every browser takes. */
const LONGEST_ADDRESS = 1_000_000;
const EXAMPLE =
  "a9,h4,b10,b9,a10,b7,c7,b8,d8,c9,d9,d7,c8,d5,e5,f3,g3,f4,e4,d6,c6,c5,f6,f5,i4,i3,g4,g5,b6,b5,e6,e3,d4,d3,c4,c3,b4,b3,k2,j3,k3,k1,j2,j1,resign";

export const opening = new Job();
const sizePicker = new SizePicker();
let text = "";
/** @type {Size | undefined} */
let size;

/**
 * Has the API read the text. The chosen size is for a text that states none.
 *
 * @param {AbortSignal} signal
 */
async function readText(signal) {
  const game = text;
  /** @param {Size} [given] */
  const readOn = async (given) => {
    const query = { game, ...given };
    return { query, situation: await call("evaluate", query, signal) };
  };
  /** @param {unknown} error */
  const unlessRefused = (error) => (hasStatus(error, 400) ? null : Promise.reject(error));
  if (!size || !game.trim()) {
    return readOn();
  }
  return readOn(size).catch(async (error) => {
    await unlessRefused(error);
    // The text either states another size, or is at fault. If it states none, any large one fits.
    const alone = await readOn().catch(unlessRefused);
    const larger = alone && otherThan(alone.situation.position);
    if (!larger || (await readOn(larger).catch(unlessRefused))) {
      throw error;
    }
    return alone;
  });
}

/** @param {Size} board */
const otherThan = ({ width }) => ({
  width: width === LONGEST_SIDE ? width - 1 : LONGEST_SIDE,
  height: LONGEST_SIDE,
});

/** @param {AbortSignal} signal */
async function openText(signal) {
  const ownLink = /#review\?\S+/.exec(text)?.[0];
  if (ownLink && !isSgf(text)) {
    location.hash = ownLink;
    return;
  }
  const { query, situation } = await readText(signal);
  const { record } = situation;
  if (record) {
    const source = await shortestText({ ...query, ply: record.plies }, signal);
    const link = linkTo({ ...source, swapRule: record.swapRule ?? undefined, ply: record.ply });
    if (link.length > LONGEST_ADDRESS) {
      throw new ApiError(
        "This record is too long for a browser’s address, where a review keeps it.",
        413,
      );
    }
    text = "";
    location.hash = link;
  }
}

function submit() {
  if (sizePicker.validate()) {
    opening.run(openText);
  }
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) {
    return;
  }
  history.pushState(null, "", "#review");
  dispatchEvent(new HashChangeEvent("hashchange"));
  opening.run(async (signal) => {
    if (file.size > LARGEST_FILE) {
      throw new ApiError(`${file.name} is over 1 MiB, which is more than the engine reads.`, 413);
    }
    const content = await file.arrayBuffer().catch(() => {
      throw new ApiError(`${file.name} could not be read.`, 0);
    });
    signal.throwIfAborted();
    text = decode(new Uint8Array(content), file.name);
    await openText(signal);
  });
}

/** A file dropped anywhere on the page opens for review. */
export function acceptDroppedFiles() {
  /** @param {DragEvent} event */
  const takes = (event) => {
    const hasFile = event.dataTransfer?.types.includes("Files");
    if (hasFile) {
      event.preventDefault();
    }
    return hasFile;
  };
  addEventListener("dragover", takes);
  addEventListener("drop", (event) => takes(event) && openFile(event.dataTransfer?.files[0]));
}

/** @param {string} [lastReview] the link of the review that was open before */
export function importView(lastReview) {
  const chooseFile = () => document.getElementById("file")?.click();
  const emptySize = size ?? COMMON_SIZE;
  const requireSize = (/** @type {Event} */ event) =>
    sizePicker.validate() || event.preventDefault();
  return html`
    <section class="import" aria-labelledby="import-title">
      <h2 id="import-title">Where was the game lost?</h2>
      <p class="lede">
        Bring a game from wherever you played it. The engine grades every move, and shows what was
        better.
      </p>
      <div class="card">
        <label for="record">Paste a record or a link, or drop a file here</label>
        <textarea
          id="record"
          data-focus-home
          rows="6"
          spellcheck="false"
          autocapitalize="off"
          placeholder="SGF, a Little Golem file, a HexWorld or trmph link, or moves such as d4 c5 e3"
          .value=${live(text)}
          @input=${(/** @type {Event} */ event) => (text = inputOf(event).value)}
          @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()}
        ></textarea>
        ${sizePicker.view("Size, where the record gives none", size, (chosen) => {
          size = chosen;
          redraw();
        })}
        ${failureView(opening)}
        <div class="actions">
          ${button("Review the game", submit, { icon: "graph", kind: "primary" })}
          ${button("Choose a file", chooseFile, { icon: "open" })}
          ${opening.running ? thinkingDots : nothing}
        </div>
        <input
          id="file"
          type="file"
          hidden
          @change=${(/** @type {Event} */ event) => {
            openFile(inputOf(event).files?.[0]);
            inputOf(event).value = "";
          }}
        />
      </div>
      <p class="other-ways">
        <a href=${linkTo({ game: EXAMPLE, size: COMMON_SIZE, swapRule: true })}>See an example</a>
        <a href=${linkTo({ game: "", size: emptySize })} @click=${requireSize}
          >Start from an empty board</a
        >
        <a
          href=${linkToSetup({ board: emptyBoard(emptySize), toMove: "red" })}
          @click=${requireSize}
          >Set up stones</a
        >
        ${lastReview ? html`<a href=${lastReview}>Back to your last review</a>` : nothing}
      </p>
    </section>
  `;
}
