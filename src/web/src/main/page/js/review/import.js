// The box that takes a record, a link or a file.

/** @import {Size} from "../api-types.js" */
import { ApiError, unlessRefused } from "../api.js";
import { emptyBoard } from "../board/cells.js";
import { timeName } from "../format.js";
import { Job } from "../job.js";
import { html, live, nothing } from "../lit.js";
import { redraw } from "../render.js";
import { button, failureView, inputOf, thinkingDots } from "../ui/controls.js";
import { COMMON_SIZE, SizePicker } from "../ui/size-picker.js";
import { Collection } from "./collection.js";
import { decode } from "./decode.js";
import { LINK_TO_LIST, linkTo, linkToSetup } from "./link.js";
import { annotatedGames } from "./notes.js";
import { isSgf, readRecord } from "./records.js";

const LARGEST_FILE = 2 ** 20;
const EXAMPLE =
  "a9,h4,b10,b9,a10,b7,c7,b8,d8,c9,d9,d7,c8,d5,e5,f3,g3,f4,e4,d6,c6,c5,f6,f5,i4,i3,g4,g5,b6,b5,e6,e3,d4,d3,c4,c3,b4,b3,k2,j3,k3,k1,j2,j1,resign";

export const opening = new Job();
const sizePicker = new SizePicker();
let text = "";
/** @type {Size | undefined} */
let size;

/**
 * @param {AbortSignal} signal
 * @param {string} [name] for the list, if the text holds many games
 */
async function openText(signal, name = "Pasted games") {
  const game = text;
  const ownLink = /#review\?\S+/.exec(game)?.[0];
  if (ownLink && !isSgf(game)) {
    location.hash = ownLink;
    return;
  }
  const collection = new Collection({ name, text: game, size });
  const count = await collection.list(signal).catch(unlessRefused);
  if (count && count > 1) {
    collection.makeCurrent();
    location.hash = LINK_TO_LIST;
  } else {
    location.hash = linkTo(await readRecord({ game }, size, signal));
  }
  text = "";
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
    await openText(signal, file.name);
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
        Bring a game, or a file of many, from wherever you played. The engine grades every move, and
        shows what was better.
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
        ${Collection.current ? html`<a href=${LINK_TO_LIST}>Back to your list of games</a>` : nothing}
      </p>
      ${annotatedView()}
    </section>
  `;
}

function annotatedView() {
  const games = annotatedGames();
  return games.length
    ? html`
        <details class="card annotated">
          <summary>Games with your variations and comments (${games.length})</summary>
          <ol>
            ${games.map(
              ({ source, title, editedAt }) => html`
                <li>
                  <a href=${linkTo(source)} dir="auto">${title}</a>
                  <small>${timeName(editedAt)}</small>
                </li>
              `,
            )}
          </ol>
        </details>
      `
    : nothing;
}
