// Boards and bites as text. The command line reads more forms, but gives these the same meaning.

/** @import { Board, Cell, Rows } from "./boards.js" */

import { rectangle } from "./boards.js";

const MOST_CELLS = 10000;

/** Also of a single row. @param {Rows} box */
export const boxText = (box) => `${box.length}x${box[0]}`;

/** @param {Rows} rows */
export const rowsText = (rows) => (rows.length > 1 && rows[0] === rows.at(-1) ? boxText(rows) : rows.join(","));

/** A pile is named by its box. @param {Board} board */
export const boardText = (board) => (board.length > 1 ? `${boxText(board[0])}x${board.length}` : rowsText(board[0]));

/** @param {string} move @returns {Cell} */
export const cellOf = (move) => move.split(",").map(Number);

/** @param {Cell | string} bite */
export const biteText = (bite) => `(${bite})`;

/** The eaten cells of the box are drawn too. @param {number[]} sides */
export function requireDrawable(...sides) {
  if (sides.reduce((cells, side) => cells * Math.max(side, 1)) > MOST_CELLS)
    throw new Error("That board is too large to draw. Choose one of up to 10,000 squares.");
}

/** @param {string} bare @param {string} typed @returns {Rows} */
function parseRows(bare, typed) {
  /** @type {Rows} */
  const rows = [];
  for (const entry of bare.replace(/[,;]$/, "").split(/\s*[,;]\s*|\s+/)) {
    const run = /^(\d+)(?:\^(\d+))?$/.exec(entry);
    if (!run) throw new Error(`“${typed}” is no board. Write rows × columns, as in 6x7, or row lengths, as in 5,5,3.`);
    if (rows.length > 0 && /^0\d\d$/.test(entry)) throw new Error("A comma starts the next row, so write a long row as 1000, not 1,000.");
    const [length, count] = [Number(run[1]), Number(run[2] ?? 1)];
    requireDrawable(rows.length + count, rows[0] ?? length);
    if (length > (rows.at(-1) ?? length)) throw new Error(`Row ${rows.length + 1} is longer than row ${rows.length}. Put the longest row first.`);
    rows.push(...rectangle(count, length));
  }
  return rows.filter(Boolean);
}

/** Reads "6x7", "3x3x3", "5,5,3" or "5,2²,1", and throws for anything else. @param {string} typed @returns {Board} */
export function parseBoard(typed) {
  const plain = typed.replace(/[⁰¹²³⁴-⁹]+/g, "^$&").normalize("NFKC");
  const bare = plain.trim().replace(/^[[({](.*)[\])}]$/, "$1").trim();
  const sides = bare.split(/[\s-]*(?:[x×*]|by)[\s-]*/i);
  const isBox = sides.length > 1 && sides.every((side) => /^\d+$/.test(side));
  if (isBox && sides.length > 3) throw new Error("A box may have up to three sides here, as in 3x3x3.");
  if (isBox) requireDrawable(...sides.map(Number));
  const rows = parseRows(isBox ? `${sides[1]}^${sides[0]}` : bare, typed);
  const board = Array(Number((isBox && sides[2]) || 1)).fill(rows);
  if (!board[0]?.[0]) throw new Error("That board is empty. It needs at least the poison.");
  return board;
}
