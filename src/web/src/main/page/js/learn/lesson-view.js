// The lessons in Learn: their list, and one of them played against the solver.

/** @import {Lesson} from "./lessons.js" */
import { ApiError } from "../api.js";
import { diagramView } from "../board/board.js";
import { isTaken } from "../board/cells.js";
import { carrierOverlays } from "../explain/overlays.js";
import { html, nothing } from "../lit.js";
import { openDefence } from "../playout/defence.js";
import { Playout, prove } from "../playout/playout.js";
import { playoutView } from "../playout/view.js";
import { button } from "../ui/controls.js";
import { LESSONS } from "./lessons.js";

const playout = new Playout();
/** @type {Lesson | undefined} */
let lesson;

/** @param {Lesson} shown */
const linkTo = ({ id }) => `#learn?lesson=${id}`;

/**
 * What is left of a lesson's template.
 *
 * @param {Lesson} shown
 * @param {string[]} board
 */
function templateOverlays({ template = [], visitor }, board) {
  const cells = template.filter((cell) => !isTaken(board, cell));
  return carrierOverlays(cells, visitor, "in the template");
}

/** @param {string} id */
export function openLesson(id) {
  const opened = (lesson = LESSONS.find((each) => each.id === id));
  playout.show(opened ?? null);
  if (opened) {
    playout.prepare(async (signal) => {
      const proof = await prove(opened, signal);
      if (!proof.provenWinner) {
        throw new ApiError("The solver found no proof in time.", 0);
      }
      await playout.begin(proof, proof.provenWinner, opened.visitor, signal);
    });
  }
}

export const leaveLesson = () => playout.job.cancel();

export function lessonView() {
  const shown = lesson;
  if (!shown) {
    return null;
  }
  const number = LESSONS.indexOf(shown) + 1;
  const next = LESSONS[number];
  const isDone = playout.turn?.situation.winner === shown.visitor;
  const goOn = () => (location.hash = next ? linkTo(next) : "#puzzles");
  return playoutView(playout, {
    name: "The lesson",
    task: { headline: shown.title, detail: shown.task },
    tag: `Lesson ${number} of ${LESSONS.length}`,
    overlays: templateOverlays(shown, playout.turn?.situation.position.board ?? shown.board),
    onward: button(next ? "Next" : "Puzzles", goOn, {
      icon: "next",
      kind: isDone ? "primary" : undefined,
    }),
    cards: html`
      <section class="card" aria-labelledby="lesson-title">
        <h2 id="lesson-title">${shown.title}</h2>
        <p>${shown.text}</p>
        ${shown.template ? button("Attack it yourself", () => openDefence(shown, linkTo(shown))) : nothing}
        <a class="button" href="#learn">Back to Learn</a>
      </section>
    `,
  });
}

export const lessonListView = () => html`
  <section class="lessons">
    <div>
      <h3>Lessons to play</h3>
      <p>Each is a proven win for you. The solver defends, and shows where a slip loses.</p>
    </div>
    <ol>
      ${LESSONS.map(
        (each) => html`
          <li>
            <a class="card" href=${linkTo(each)}>
              <span aria-hidden="true"
                >${diagramView({ ...each, ...templateOverlays(each, each.board) }, each.title)}</span
              >
              ${each.title}
            </a>
          </li>
        `,
      )}
    </ol>
  </section>
`;
