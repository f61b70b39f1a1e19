// The tree: the moves that are reviewed, each followed by the variations that replace it.

/** @import {GameReview} from "./game-review.js" */
/** @import {TreeNode} from "./tree.js" */
import { moveName } from "../format.js";
import { html, nothing } from "../lit.js";
import { stoneIcon } from "../ui/controls.js";
import { moveFocus, revealBoard } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { SIGNS } from "./grades.js";
import { lineFrom, pathTo } from "./tree.js";

/** In a larger tree, only the variations that lead to the move shown have their own drawn. */
const MOST_NODES_UNFOLDED = 500;

/** The place that the list last followed, so that the visitor's own scrolling is left alone. */
let followed = {};

/** @param {GameReview} review */
export function moveListView(review) {
  const { study, grades, cursor } = review;
  const { tree } = study;
  if (followed !== cursor.place) {
    followed = cursor.place;
    queueMicrotask(followCurrentMove);
  }
  const end = tree.follow(cursor.stepsTo(review.end)).node;
  const line = pathTo(end);
  const shown = cursor.node;
  const tabStop = shown?.parent ? shown : (line[0] ?? tree.root.children[0]);
  const shownPath = new Set(shown && pathTo(shown));

  /**
   * @param {TreeNode} node
   * @param {boolean} isReviewed
   */
  function moveView(node, isReviewed) {
    const { ply, move, player, comment } = node;
    const grade = isReviewed ? grades.get(ply)?.grade : undefined;
    const name = move ? moveName(move) : "no move";
    const facts = [player, grade, !isReviewed && "variation", comment && "with a comment"];
    return html`
      <button
        type="button"
        tabindex=${node === tabStop ? 0 : -1}
        aria-current=${node === shown && "step"}
        aria-label=${[move ? `${ply}. ${name}` : name, ...facts.filter(Boolean)].join(", ")}
        data-grade=${grade ?? nothing}
        @click=${() => {
          cursor.goToNode(node);
          revealBoard();
        }}
      >
        ${move && html`<small>${ply}</small>`}${player && stoneIcon(player)}${name}
        ${comment ? icon("comment") : nothing}
        ${grade && html`<b class=${grade}>${SIGNS[grade]}</b>`}
      </button>
    `;
  }

  /**
   * @param {TreeNode[]} firsts the first node of each variation
   * @returns {unknown}
   */
  const variationsView = (firsts) =>
    firsts.length ? html`<li class="variations">${firsts.map(variationView)}</li>` : nothing;

  /** @param {TreeNode} first */
  function variationView(first) {
    const isUnfolded = tree.nodes.size <= MOST_NODES_UNFOLDED || shownPath.has(first);
    return html`
      <ol>
        ${lineFrom(first).map(
          (node) => html`
            <li>${moveView(node, false)}</li>
            ${isUnfolded && node !== first ? variationsView(othersThan(node)) : nothing}
          `,
        )}
      </ol>
    `;
  }

  return html`
    <ol class="moves" aria-label="Moves and variations">
      ${line.map(
        (node) => html`
          <li class=${node.ply % 2 ? "odd" : "even"}>${moveView(node, true)}</li>
          ${variationsView(othersThan(node))}
        `,
      )}
      ${variationsView(end.children)}
    </ol>
  `;
}

/** @param {TreeNode} node */
const othersThan = (node) => node.parent?.children.filter((child) => child !== node) ?? [];

function followCurrentMove() {
  const list = document.querySelector(".moves");
  const current = list?.querySelector('[tabindex="0"]');
  if (list && current instanceof HTMLElement) {
    // scrollIntoView would move the whole page too, and the board out of sight.
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    if (list.contains(document.activeElement)) {
      moveFocus(current, { preventScroll: true });
    }
  }
}
