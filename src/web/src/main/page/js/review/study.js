// A record that the visitor works on: its tree, the edits to it, and all of that as SGF.

/** @import {Answers, Query, RecordNode} from "../api-types.js" */
/** @import {Source} from "./link.js" */
/** @import {Notes} from "./notes.js" */
/** @import {TreeNode} from "./tree.js" */
import { call } from "../api.js";
import { redraw } from "../render.js";
import { isBlank, NO_NOTES, notesOn, putNotes } from "./notes.js";
import { titleOf } from "./title.js";
import { addressOf, depthFirst, lineFrom, Tree } from "./tree.js";

/** @typedef {{after: string, moves: RecordNode[]}} Growth Moves that go on from the node with an id. */

export class Study {
  /** @type {{notes: string, tree: Tree} | null} */
  #built = null;
  /**
   * What brings back each deletion, the last one last.
   *
   * @type {((notes: Notes) => Notes)[]}
   */
  #restorers = [];
  #recorded;

  /**
   * @param {Source} source
   * @param {Answers["tree"]} answer at the start of the record
   */
  constructor(source, { record, nodes, text }) {
    this.source = source;
    this.record = record;
    this.#recorded = nodes;
    /** SGF cannot hold a swap that turns a rectangle. */
    this.fitsSgf = text !== null;
  }

  get notes() {
    return notesOn(this.source);
  }

  get tree() {
    const { notes } = this;
    const text = JSON.stringify(notes);
    if (this.#built?.notes !== text) {
      this.#built = { notes: text, tree: new Tree(this.#recorded, notes) };
    }
    return this.#built.tree;
  }

  get isEdited() {
    return !isBlank(this.notes);
  }

  get canRestore() {
    return this.#restorers.length > 0;
  }

  /** @param {TreeNode} node */
  isOnMainLine(node) {
    const address = addressOf(node);
    return address.then.length === 0 && address.node <= this.record.plies;
  }

  /**
   * @param {string[]} steps
   * @returns {Query}
   */
  queryAfter(steps) {
    const { game, size, swapRule } = this.source;
    const { node, rest } = this.tree.follow(steps);
    const address = addressOf(node);
    return { game, ...size, swapRule, node: address.node, then: [...address.then, ...rest] };
  }

  /**
   * Has the API check and spell the moves that the tree lacks, and say who plays them.
   *
   * @param {string[]} steps
   * @param {AbortSignal} signal
   * @returns {Promise<Growth>}
   */
  async growthFor(steps, signal) {
    const { node, rest } = this.tree.follow(steps);
    /** @type {RecordNode[]} */
    const moves = [];
    if (rest.length) {
      const { nodes, node: last } = await call("tree", this.queryAfter(steps), signal);
      for (let at = nodes[last]; at && at.ply > node.ply; at = nodes[at.parent ?? -1]) {
        moves.unshift(at);
      }
    }
    return { after: node.id, moves };
  }

  /**
   * Adds moves to the tree, and returns the last one's node.
   *
   * @param {Growth} growth
   */
  grow({ after, moves }) {
    let id = after;
    for (const { move, player } of moves) {
      if (move && player) {
        const known = this.tree.nodes.get(id)?.children.find((child) => child.move === move);
        id = known?.id ?? `${id}.${move}`;
        if (!known) {
          this.#edit((notes) => ({ ...notes, added: { ...notes.added, [id]: player } }));
        }
      }
    }
    return this.tree.nodes.get(id) ?? this.tree.root;
  }

  /**
   * @param {TreeNode} node
   * @param {string} text
   */
  comment({ id }, text) {
    this.#edit((notes) => {
      const comments = { ...notes.comments, [id]: text };
      if (text === (this.#recorded[Number(id)]?.comment ?? "")) {
        delete comments[id];
      }
      return { ...notes, comments };
    });
  }

  /**
   * Deletes a node with all that follows it.
   *
   * @param {TreeNode} node
   */
  delete(node) {
    const ids = new Set([...depthFirst(node)].map(({ id }) => id));
    /** @type {<Value>(part: Record<string, Value>, isInside: boolean) => Record<string, Value>} */
    const pick = (part, isInside) =>
      Object.fromEntries(Object.entries(part).filter(([id]) => ids.has(id) === isInside));
    const { added, comments, deleted } = this.notes;
    this.#restorers.push((notes) => ({
      added: { ...pick(added, true), ...notes.added },
      comments: { ...pick(comments, true), ...notes.comments },
      deleted: notes.deleted.filter((id) => id !== node.id),
    }));
    this.#edit(() => ({
      added: pick(added, false),
      comments: pick(comments, false),
      deleted: node.id in added ? deleted : [...deleted, node.id],
    }));
  }

  /** Goes back to the record as it came. */
  discardNotes() {
    const { added, comments, deleted } = this.notes;
    this.#restorers.push((notes) => ({
      added: { ...added, ...notes.added },
      comments: { ...comments, ...notes.comments },
      deleted: [...deleted, ...notes.deleted],
    }));
    this.#edit(() => NO_NOTES);
  }

  /** Brings back what was deleted or discarded last, and keeps what was done since. */
  restore() {
    const restorer = this.#restorers.pop();
    if (restorer) {
      this.#edit(restorer);
    }
  }

  /**
   * Has the API write the notes into the record.
   *
   * @param {AbortSignal} signal
   */
  async toSgf(signal) {
    const { size, swapRule } = this.source;
    const { tree, notes } = this;
    /** @type {(Query & {node: number})[]} */
    const edits = [...new Set(notes.deleted)].map((id) => ({ node: Number(id), delete: true }));
    for (const node of depthFirst(tree.root)) {
      const comment = notes.comments[node.id];
      if (comment !== undefined || (node.id in notes.added && !node.children.length)) {
        edits.push({ ...addressOf(node), comment });
      }
    }
    // An edit renumbers only the nodes after its own.
    edits.sort((a, b) => b.node - a.node);
    // What was played first from a bare position becomes the game.
    const isBare = this.#recorded.length === 1;
    const then = isBare ? lineFrom(tree.root).flatMap(({ move }) => move ?? []) : [];
    const whole = { game: this.source.game, ...size, swapRule, ply: this.record.plies, then };
    let { text: game } = await call("convert", { ...whole, to: "sgf" }, signal);
    for (const edit of edits) {
      game = (await call("tree", { game, swapRule, ...edit }, signal)).text ?? game;
    }
    return game;
  }

  /** @param {(notes: Notes) => Notes} change */
  #edit(change) {
    putNotes(this.source, titleOf(this.record), change(this.notes));
    redraw();
  }
}
