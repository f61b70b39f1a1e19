// The box that takes a record, a link or a file.

/** @import {GameRecord, Query} from "../contract.js" */
import { ApiError, call, isBadRequest } from "../api.js";
import { Job } from "../job.js";
import { html, live, nothing } from "../lit.js";
import { redraw } from "../screen.js";
import { button, failureView, inputOf, thinkingDots } from "../ui/controls.js";
import { COMMON_SIZE, SizePicker } from "../ui/size-picker.js";
import { isSwap } from "../words.js";
import { linkTo } from "./link.js";
import { shortestText } from "./records.js";

const LARGEST_FILE = 2 ** 20;
const EXAMPLE =
  "a9,h4,b10,b9,a10,b7,c7,b8,d8,c9,d9,d7,c8,d5,e5,f3,g3,f4,e4,d6,c6,c5,f6,f5,i4,i3,g4,g5,b6,b5,e6,e3,d4,d3,c4,c3,b4,b3,k2,j3,k3,k1,j2,j1,resign";

export const opening = new Job();
const sizePicker = new SizePicker();
let text = "";
let size = { width: 0, height: 0 };

/**
 * Records do not say whether a swap was allowed. Beyond small boards it nearly always is.
 *
 * @param {GameRecord} record
 */
function hadSwapRule({ moves, setup }) {
  const fromEmpty = setup.board.every((row) => /^\.+$/.test(row));
  return (
    moves.some(({ move }) => isSwap(move)) ||
    (fromEmpty && moves.length > 1 && setup.width > 7 && setup.width === setup.height)
  );
}

/** @param {AbortSignal} signal */
async function openText(signal) {
  const ownLink = /#review\?\S+/.exec(text)?.[0];
  if (ownLink && !text.includes("(;")) {
    location.hash = ownLink;
    return;
  }
  /** @type {Query} */
  let query = { game: text };
  const { record } = await call("evaluate", query, signal).catch((error) => {
    if (!isBadRequest(error) || size.width === 0 || !text.trim()) {
      throw error;
    }
    query = { ...query, ...size };
    return call("evaluate", query, signal);
  });
  if (record) {
    const source = await shortestText({ ...query, ply: record.plies }, record, signal);
    text = "";
    location.hash = linkTo({ ...source, swapRule: hadSwapRule(record), ply: record.ply });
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
    const content = await file.text().catch(() => {
      throw new ApiError(`${file.name} could not be read.`, 0);
    });
    signal.throwIfAborted();
    text = content;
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
export function openerView(lastReview) {
  const chooseFile = () => document.getElementById("file")?.click();
  return html`
    <section class="opener" aria-labelledby="opener-title">
      <h2 id="opener-title">Where was the game lost?</h2>
      <p class="lede">
        Bring a game from wherever you played it. The engine grades every move, and shows what was
        better.
      </p>
      <div class="card">
        <label for="record">Paste a record or a link, or drop a file here</label>
        <textarea
          id="record"
          rows="6"
          spellcheck="false"
          autocapitalize="off"
          placeholder="SGF, a Little Golem file, a HexWorld or trmph link, or moves such as d4 c5 e3"
          .value=${live(text)}
          @input=${(/** @type {Event} */ event) => (text = inputOf(event).value)}
          @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && opening.run(openText)}
        ></textarea>
        ${sizePicker.view("Size, for a list of moves or an empty board", size, (chosen) => {
          size = chosen;
          redraw();
        })}
        ${failureView(opening)}
        <div class="actions">
          ${button("Review the game", () => opening.run(openText), { icon: "graph", kind: "primary" })}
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
        <a href=${linkTo({ game: "", size: size.width ? size : COMMON_SIZE })}
          >Start from an empty board</a
        >
        ${lastReview ? html`<a href=${lastReview}>Back to your last review</a>` : nothing}
      </p>
    </section>
  `;
}
