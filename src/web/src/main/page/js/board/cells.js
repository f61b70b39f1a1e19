/** @import {Colour, Position, Size} from "../api-types.js" */
import { isConcession, isSwap } from "../format.js";

export const LONGEST_SIDE = 32;

/** The steps in columns and rows to a cell's neighbours, once around it. */
export const NEIGHBOURS = /** @type {const} */ ([
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
]);

/** @param {Size} size */
export const isSize = ({ width, height }) =>
  [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE);

/** @param {number} column */
export function columnName(column) {
  return (column < 26 ? "" : "a") + String.fromCharCode(97 + (column % 26));
}

/**
 * @param {number} column
 * @param {number} row
 */
export const cellName = (column, row) => columnName(column) + (row + 1);

/** @param {string} move */
export const isCell = (move) => /^[a-z]{1,2}\d+$/.test(move);

/** @param {string} cell */
export function placeOf(cell) {
  const letters = cell.search(/\d/);
  const column = 26 * (letters - 1) + cell.charCodeAt(letters - 1) - 97;
  return { column, row: Number(cell.slice(letters)) - 1 };
}

/** @param {Size} size */
export const emptyBoard = ({ width, height }) =>
  Array.from({ length: height }, () => ".".repeat(width));

/** @param {string[]} board */
export const sizeOf = (board) => ({ width: board[0]?.length ?? 0, height: board.length });

/**
 * @param {string} [letter] from a row of the board
 * @returns {Colour | null}
 */
export const stoneOf = (letter) => (letter === "R" ? "red" : letter === "B" ? "blue" : null);

/**
 * @param {string[]} board
 * @param {string} cell
 */
export function stoneAt(board, cell) {
  const { column, row } = placeOf(cell);
  return stoneOf(board[row]?.[column]);
}

/**
 * @param {string[]} board
 * @param {string} cell
 * @param {Colour | null} stone
 */
export function withStone(board, cell, stone) {
  const { column, row } = placeOf(cell);
  const letter = stone ? stone.charAt(0).toUpperCase() : ".";
  return board.map((line, at) =>
    at === row ? line.slice(0, column) + letter + line.slice(column + 1) : line,
  );
}

/**
 * The cell that shows a move just made. After a swap that is the board's only stone.
 *
 * @param {string[]} board
 * @param {string} [move]
 */
export function cellShowing(board, move = "") {
  if (!isSwap(move)) {
    return isCell(move) ? move : undefined;
  }
  const row = board.findIndex((line) => /[RB]/.test(line));
  return cellName(board[row]?.search(/[RB]/) ?? 0, row);
}

/**
 * The cell to mark as the last move.
 *
 * @param {string[]} board
 * @param {string[]} moves those that led to it
 */
export const lastMoveCell = (board, moves) =>
  cellShowing(
    board,
    moves.findLast((move) => !isConcession(move)),
  );

/**
 * Whether a move asks for a cell that holds a stone.
 *
 * @param {string[]} board
 * @param {string} move
 */
export const isTaken = (board, move) => isCell(move) && stoneAt(board, move) !== null;

/** @param {string[]} board */
export const isEmpty = (board) => !/[RB]/.test(board.join(""));

/** @param {string[]} board */
export const emptyCount = (board) => board.join("").replace(/[RB]/g, "").length;

/** @param {Position} position */
export const positionKey = ({ board, toMove }) => [toMove, ...board].join();
