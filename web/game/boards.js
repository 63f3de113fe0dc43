// The rules. A flat board is its rows, and a box of three dimensions is a pile of flat layers.

/** @typedef {number[]} Rows The row lengths from the top. */
/** @typedef {Rows[]} Board Its layers. One that is eaten stays, with no rows. */
/** @typedef {number[]} Cell Row, column, and in a pile the layer, each from 1. */

/** @param {number} height @param {number} width @returns {Rows} */
export const rectangle = (height, width) => Array(height).fill(width);

/** @param {Rows} rows @returns {Rows} */
export const transposed = (rows) => Array.from({ length: rows[0] }, (_, column) => rows.filter((length) => length > column).length);

/** @param {Rows} rows @param {Cell} bite @returns {Rows} */
export const rowsAfter = (rows, [row, column]) =>
  rows.map((length, index) => (index + 1 < row ? length : Math.min(length, column - 1))).filter(Boolean);

/** With the cell, and all above and left of it. @param {Rows} rows @param {Cell} cell @returns {Rows} */
export const rowsWith = (rows, [row, column]) =>
  Array.from({ length: Math.max(rows.length, row) }, (_, index) => Math.max(rows[index] ?? 0, index < row ? column : 0));

/** @param {Board} board @param {Cell} bite @returns {Board} */
export const after = (board, bite) => board.map((rows, index) => (index + 1 < (bite[2] ?? 1) ? rows : rowsAfter(rows, bite)));

/** @param {Board} board @param {Cell} cell */
export const holds = (board, [row, column, layer = 1]) => column >= 1 && column <= (board[layer - 1]?.[row - 1] ?? 0);

/** @param {Cell} cell */
export const isPoison = (cell) => cell.every((place) => place === 1);

/** @param {Board} board @param {Cell} bite */
export const allows = (board, bite) => bite.length === (board.length > 1 ? 3 : 2) && holds(board, bite) && !isPoison(bite);

/** @param {Cell} bite @param {Cell} cell */
export const takes = (bite, cell) => bite.every((place, axis) => place <= cell[axis]);

/** @param {Board} board @returns {Cell[]} */
export const legalBites = (board) =>
  board
    .flatMap((rows, layer) =>
      rows.flatMap((length, row) => Array.from({ length }, (_, column) => [row + 1, column + 1, ...(board.length > 1 ? [layer + 1] : [])])),
    )
    .slice(1);

/** Whether only the poison is left. @param {Board} board */
export const isOver = (board) => String(board.flat()) === "1";

/** Whether it lies within the box, either way round. @param {Rows} rows @param {Rows} box */
export const fitsIn = (rows, box) =>
  (rows.length <= box.length && rows[0] <= box[0]) || (rows.length <= box[0] && rows[0] <= box.length);
