/** @import {Colour} from "../api-types.js" */
import { columnName, NEIGHBOURS, placeOf } from "./cells.js";

/** @typedef {[x: number, y: number]} Point */

/** The distance between neighbours' centres. The sizes in board.css are in the same unit. */
const STEP = 100;
const ROW_STEP = (STEP * Math.sqrt(3)) / 2;
const LABEL_GAP = 1.2;

// A cell's corners, as fractions of a column and a row.
/** @type {Point} */ const TOP = [1 / 3, -2 / 3];
/** @type {Point} */ const UPPER_RIGHT = [2 / 3, -1 / 3];
/** @type {Point} */ const LOWER_RIGHT = [1 / 3, 1 / 3];
/** @type {Point} */ const UPPER_LEFT = [-1 / 3, -1 / 3];

/** @param {number} length */
const indices = (length) => Array.from({ length }, (_, index) => index);

/** @param {number} length */
const rounded = (length) => Math.round(100 * length) / 100;

/** Where a board's parts are drawn. */
export class Geometry {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} degrees the clockwise turn from flat, where rows run from left to right
   */
  constructor(width, height, degrees) {
    this.width = width;
    this.height = height;
    this.degrees = degrees;
    const corners = [UPPER_LEFT, TOP, UPPER_RIGHT];
    /** A cell's outline around its centre, as SVG points. */
    this.hexagon = [1, -1]
      .flatMap((sign) => corners.map(([x, y]) => this.point(sign * x, sign * y)))
      .join(" ");
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {Point}
   */
  point(column, row) {
    const [x, y] = [(column + row / 2) * STEP, row * ROW_STEP];
    const angle = (this.degrees * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [rounded(x * cos - y * sin), rounded(x * sin + y * cos)];
  }

  /**
   * The step in columns and rows that looks most like a step on the screen.
   *
   * @param {Point} direction
   * @returns {[columns: number, rows: number]}
   */
  stepTowards([right, down]) {
    return this.degrees < -45 ? [-down, right] : [right, down];
  }

  /** @param {string} cell */
  centre(cell) {
    const { column, row } = placeOf(cell);
    return this.point(column, row);
  }

  /**
   * The border around some cells as an SVG path, and a spot for a label: on the side between two of
   * them that is nearest to their middle, where it covers no cell's own mark.
   *
   * @param {string[]} cells
   */
  border(cells) {
    const places = cells.map(placeOf);
    const inside = new Set(places.map(({ column, row }) => [column, row].join()));
    let path = "";
    /** @type {Point[]} */
    const spots = [];
    for (const { column, row } of places) {
      NEIGHBOURS.forEach(([right, down], side) => {
        /** @param {number} turn */
        const corner = (turn) => {
          const [x, y] = NEIGHBOURS[(side + turn) % 6] ?? [0, 0];
          return this.point(column + (right + x) / 3, row + (down + y) / 3);
        };
        if (inside.has([column + right, row + down].join())) {
          spots.push(this.point(column + right / 2, row + down / 2));
        } else {
          path += `M${corner(1)}L${corner(5)}`;
        }
      });
    }
    /** @param {"column" | "row"} axis */
    const mean = (axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    const [middleX, middleY] = this.point(mean("column"), mean("row"));
    const away = (/** @type {Point} */ [x, y]) => Math.hypot(x - middleX, y - middleY);
    return {
      path,
      spot: spots.sort((a, b) => away(a) - away(b))[0] ?? this.centre(cells[0] ?? "a1"),
    };
  }

  /** @returns {{colour: Colour, points: Point[]}[]} */
  edges() {
    const last = this.width - 1;
    /** @type {Point} */
    const sharedCorner = [last + 1 / 2, -1 / 2];
    const top = indices(this.width).flatMap((column) =>
      [UPPER_LEFT, TOP].map(([x, y]) => /** @type {Point} */ ([column + x, y])),
    );
    const right = indices(this.height).flatMap((row) =>
      [UPPER_RIGHT, LOWER_RIGHT].map(([x, y]) => /** @type {Point} */ ([last + x, row + y])),
    );
    /** @type {[Colour, Point[]][]} */
    const halves = [
      ["red", [...top, sharedCorner]],
      ["blue", [sharedCorner, ...right]],
    ];
    return halves.flatMap(([colour, places]) => [
      { colour, points: places.map(([x, y]) => this.point(x, y)) },
      { colour, points: places.map(([x, y]) => this.point(last - x, this.height - 1 - y)) },
    ]);
  }

  /**
   * Each label stands at a corner or side that its cell shares with no other. A large board is
   * labelled on all four sides, unless it stands upright to save width.
   */
  labels() {
    const far = this.degrees <= 0 && Math.max(this.width, this.height) > 9;
    /**
     * @param {number} length
     * @returns {[at: number, outwards: number][]}
     */
    const sides = (length) =>
      far
        ? [
            [0, -LABEL_GAP],
            [length - 1, LABEL_GAP],
          ]
        : [[0, -LABEL_GAP]];
    const columns = sides(this.height).flatMap(([row, out]) =>
      indices(this.width).map((at) => ({
        text: columnName(at),
        point: this.point(at - out / 2, row + out),
      })),
    );
    const rows = sides(this.width).flatMap(([column, out]) =>
      indices(this.height).map((at) => ({
        text: `${at + 1}`,
        point: this.degrees
          ? this.point(column + out, at - out / 2)
          : this.point(column + 0.9 * out, at),
      })),
    );
    return [...columns, ...rows];
  }

  /** Labels grow against the cells as the cells shrink. */
  labelSize() {
    return Math.min(48, 16 + 1.4 * Math.max(this.width, this.height) + (this.degrees > 0 ? 8 : 0));
  }

  viewBox() {
    const points = [
      ...this.labels().map(({ point }) => point),
      ...this.edges().flatMap((edge) => edge.points),
    ];
    const margin = 0.3 * STEP;
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    return [x, y, Math.max(...xs) + margin - x, Math.max(...ys) + margin - y].join(" ");
  }
}
