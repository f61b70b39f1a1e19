// An explanation in words: its verdict, and the key to its marks, with a switch for each kind.

/** @import {Answers, Connection} from "../api-types.js" */
/** @import {Mark} from "../board/layers.js" */
/** @import {Layer} from "./overlays.js" */
import { markView } from "../board/layers.js";
import { capital, counted, moveName } from "../format.js";
import { html, live, nothing, svg } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { thinkingDots } from "../ui/controls.js";
import { explaining } from "./explainer.js";
import { isThreatened, letteredConnections, SHAPES } from "./overlays.js";

const HEXAGON = "M0-54 47-27V27L0 54-47 27V-27z";

/** @param {Answers["solve"] | null} answer */
export function verdictView(answer) {
  const dots = explaining.running ? thinkingDots : nothing;
  if (!answer) {
    return explaining.running ? html`Solving ${dots}` : "No explanation came.";
  }
  const { provenWinner, position, move, method } = answer;
  if (!provenWinner) {
    return html`<b>No winner is proven.</b> What is marked holds whoever wins. ${dots}`;
  }
  let how = `Nothing that ${position.toMove} plays can stop it.`;
  if (provenWinner === position.toMove) {
    how = move ? `The ringed move, ${move}, does it.` : "No winning move is known.";
  }
  const pairing = method === "pairing" ? " by pairing the cells" : "";
  return html`<b>${capital(provenWinner)} wins${pairing}, proven.</b> ${how} ${dots}`;
}

/**
 * @param {Layer} layer
 * @param {string} meaning
 * @param {Omit<Mark, "cell">} mark
 * @param {string} [region] the kind of region that the sample lies in
 */
const entry = (layer, meaning, mark, region) => html`
  <label>
    <input
      type="checkbox"
      .checked=${live(preferences()[layer])}
      @change=${() => prefer({ [layer]: !preferences()[layer] })}
    />
    <svg class="swatch" viewBox="-58 -58 116 116" aria-hidden="true">
      <path class="tile" d=${HEXAGON} />
      ${region ? svg`<path class="region ${region}" d=${HEXAGON} />` : nothing}
      ${markView(mark, [0, 0])}
    </svg>
    <span><b>${capital(layer)}</b> <small>${meaning}</small></span>
  </label>
`;

/** @param {Answers["solve"] | null} answer */
function mustplayMeaning(answer) {
  if (answer && !isThreatened(answer)) {
    return "No threat to meet";
  }
  return answer?.mustplay?.length === 0 ? "No move meets the threats" : "Other moves lose at once";
}

/** @param {string} end */
const endName = (end) => (/\d/.test(end) ? end : `the ${end} edge`);

/** @param {Connection & {letter: string}} connection */
const connectionView = ({ letter, name, from, to, cells, key }) => html`
  <li>
    <b>${letter}</b> ${capital(name ?? counted(cells.length, "cell"))} from ${endName(from)} to
    ${endName(to)}${key && cells.includes(key) ? `, by playing ${key}` : ""}
  </li>
`;

/** @param {Answers["solve"] | null} answer */
export function legendView(answer) {
  const side = answer?.provenWinner ?? "";
  const mover = answer?.position.toMove ?? "red";
  const connections = letteredConnections(answer);
  /** @type {(part: unknown, meaning: string, otherwise?: string) => string} */
  const ifKnown = (part, meaning, otherwise = "Not found in time") =>
    !answer || part ? meaning : side ? otherwise : "Needs a proof";
  return html`
    <div class="legend" role="group" aria-label="Legend">
      ${entry("connections", ifKnown(answer?.connections, "Links that cannot be cut", "Tactics alone do not decide"), { kind: "label", text: "A" }, `connection ${side}`)}
      ${entry("carrier", ifKnown(answer?.carrier, "All that the win needs"), { kind: `needed ${side}` }, `carrier ${side}`)}
      ${entry("line", ifKnown(answer?.line, "The win, played out"), { kind: `ghost ${mover}`, text: "1" })}
      ${entry("mustplay", mustplayMeaning(answer), { kind: "mustplay", shape: SHAPES.mustplay })}
      ${entry("dead", "Useless to both sides", { kind: "dead", shape: SHAPES.dead })}
      ${entry("captured", "Counts as ■ red or □ blue", { kind: "captured red", shape: SHAPES.captured })}
    </div>
    ${
      connections.length
        ? html`<ol class="connections" aria-label="Connections">
            ${connections.map(connectionView)}
          </ol>`
        : nothing
    }
    ${answer?.line?.length ? html`<p class="proof-line"><b>Line</b> ${answer.line.map(moveName).join(" ")}</p>` : nothing}
  `;
}
