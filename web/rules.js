/** @typedef {number[]} Rows The row lengths from the top. */
/** @typedef {[number, number]} Bite Row and column, from 1. */

const MOST_CELLS = 10000;

/** @param {Rows} rows */
export const countCells = (rows) => rows.reduce((sum, length) => sum + length, 0);

/** @param {Rows} rows @param {Bite} bite */
export const allows = (rows, [row, column]) =>
  row >= 1 && column >= 1 && row + column > 2 && column <= (rows[row - 1] ?? 0);

/** @param {Rows} rows @param {Bite} bite */
export const after = (rows, [row, column]) =>
  rows.map((length, index) => (index + 1 < row ? length : Math.min(length, column - 1))).filter(Boolean);

/** @param {Rows} rows @returns {Bite[]} */
export const legalBites = (rows) =>
  rows.flatMap((length, row) => Array.from({ length }, (_, column) => /** @type {Bite} */ ([row + 1, column + 1]))).slice(1);

/** @param {Rows} rows */
export const transposed = (rows) =>
  Array.from({ length: rows[0] }, (_, column) => rows.filter((length) => length > column).length);

/** @param {number} height @param {number} width @returns {Rows} */
export const rectangle = (height, width) => Array(height).fill(width);

/** @param {Rows} rows */
export const positionText = (rows) =>
  rows.length > 1 && rows[0] === rows.at(-1) ? `${rows.length}x${rows[0]}` : rows.join(",");

/** @param {Bite} bite */
export const biteText = ([row, column]) => `(${row},${column})`;

/** The eaten cells of the box are drawn too. @param {number} height @param {number} width */
export function requireDrawable(height, width) {
  if (height * Math.max(width, 1) > MOST_CELLS)
    throw new Error("The page draws boxes of up to 10,000 cells. The command line takes larger boards.");
}

/**
 * Reads "6x7", "5,5,3" or "5,2^2,1", and throws for anything else.
 * @param {string} text
 * @returns {Rows}
 */
export function parsePosition(text) {
  const bare = text.trim().replace(/^[[({](.*)[\])}]$/, "$1").trim();
  const box = /^(\d+)[\s-]*(?:[x×*]|by)[\s-]*(\d+)$/i.exec(bare);
  const entries = box ? [`${box[2]}^${box[1]}`] : bare.replace(/[,;]$/, "").split(/\s*[,;]\s*|\s+/);
  /** @type {Rows} */
  const rows = [];
  for (const entry of entries) {
    const run = /^(\d+)(?:\^(\d+))?$/.exec(entry);
    if (!run) throw new Error(`“${text}” is no board. Write rows × columns, as in 6x7, or row lengths, as in 5,5,3.`);
    const [length, count] = [Number(run[1]), Number(run[2] ?? 1)];
    requireDrawable(rows.length + count, rows[0] ?? length);
    if (length > (rows.at(-1) ?? length)) throw new Error(`Row ${rows.length + 1} is longer than row ${rows.length}.`);
    rows.push(...rectangle(count, length));
  }
  if (!rows[0]) throw new Error("There is no board: it needs at least the poison.");
  return rows.filter(Boolean);
}
