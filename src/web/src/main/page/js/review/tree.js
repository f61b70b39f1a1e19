// A record's tree with the visitor's notes laid over it.
//
// A node is reached from the start by steps. A step is a move or, where that does not say which
// node is meant, "~" and the node's id.

/** @import {Colour, RecordNode} from "../api-types.js" */
/** @import {Notes} from "./notes.js" */

/**
 * @typedef {object} TreeNode
 * @property {string} id its index in the record, then any moves added from there, as in "3.d2.b4"
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {number} ply
 * @property {string | null} move null at the start, and where a variation begins with no move
 * @property {Colour | null} player
 * @property {string} comment
 */

export class Tree {
  /** @type {Map<string, TreeNode>} */
  nodes = new Map();

  /**
   * @param {RecordNode[]} recorded
   * @param {Notes} notes
   */
  constructor(recorded, { added, comments, deleted }) {
    /** @type {(id: string, parent: TreeNode | null, content: Omit<RecordNode, "parent">) => TreeNode} */
    const add = (id, parent, { ply, move, player, comment }) => {
      const text = comments[id] ?? comment ?? "";
      const node = { id, parent, children: [], ply, move, player, comment: text };
      this.nodes.set(id, node);
      parent?.children.push(node);
      return node;
    };
    const start = { ply: 0, move: null, player: null, comment: recorded[0]?.comment ?? null };
    this.root = add("0", null, start);
    recorded.forEach((content, index) => {
      const parent = this.nodes.get(`${content.parent}`);
      if (parent && !deleted.includes(`${index}`)) {
        add(`${index}`, parent, content);
      }
    });
    for (const [id, player] of Object.entries(added)) {
      const cut = id.lastIndexOf(".");
      const parent = this.nodes.get(id.slice(0, cut));
      if (parent) {
        add(id, parent, { ply: parent.ply + 1, move: id.slice(cut + 1), player, comment: null });
      }
    }
  }

  /**
   * Follows steps as far as the tree has them.
   *
   * @param {string[]} steps
   */
  follow(steps) {
    let node = this.root;
    for (const [index, step] of steps.entries()) {
      const child = node.children.find(({ move, id }) => step === move || step === `~${id}`);
      if (!child) {
        return { node, rest: steps.slice(index) };
      }
      node = child;
    }
    return { node, rest: [] };
  }
}

/**
 * The nodes after the start, up to this one.
 *
 * @param {TreeNode} node
 */
export function pathTo(node) {
  const path = [];
  for (let each = node; each.parent; each = each.parent) {
    path.push(each);
  }
  return path.reverse();
}

/**
 * A node, and the first of each choice after it.
 *
 * @param {TreeNode | undefined} node
 */
export function lineFrom(node) {
  const line = [];
  for (let each = node; each; each = each.children[0]) {
    line.push(each);
  }
  return line;
}

/**
 * A node and all that follow it.
 *
 * @param {TreeNode} first
 */
export function* depthFirst(first) {
  const waiting = [first];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    waiting.push(...node.children.toReversed());
  }
}

/** @param {TreeNode} node */
export const stepsTo = (node) =>
  pathTo(node).map((each) => {
    const { move, parent, id } = each;
    return move && parent?.children.find((child) => child.move === move) === each ? move : `~${id}`;
  });

/** @param {string} step */
export const isMove = (step) => !step.startsWith("~");

/**
 * A node as the API takes it: a node of the record, and moves from there.
 *
 * @param {TreeNode} node
 */
export function addressOf({ id }) {
  const [index, ...then] = id.split(".");
  return { node: Number(index), then };
}
