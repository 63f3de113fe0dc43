// The lengths of a box, from its P-positions alone. app/serve/static_page.cpp packs them.

/** @import { Rows } from "../game/boards.js" */
/** @typedef {{ rows: number, cols: number, count: number, losses: string }} PackedBox */

import { transposed } from "../game/boards.js";
import { Failure } from "./questions.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

export class StoredBox {
  /** @param {PackedBox} packed */
  constructor({ rows, cols, count, losses }) {
    this.rows = rows;
    this.cols = cols;
    this.ranks = new Float64Array(count);
    this.lengths = new Uint16Array(count);
    let place = 0;
    const next = () => {
      for (let number = 0, scale = 1; ; scale *= 32) {
        const digit = DIGITS.indexOf(losses[place++]);
        number += (digit % 32) * scale;
        if (digit < 32) return number;
      }
    };
    for (let index = 0, rank = 0; index < count; ++index) {
      this.ranks[index] = rank += next();
      this.lengths[index] = 2 * next();
    }
    // before[row][length] counts the ways to fill the rows from that one down with a shorter first row.
    this.before = Array.from({ length: rows }, () => new Float64Array(cols + 1));
    const ways = new Float64Array(cols + 1).fill(1);
    for (let row = rows - 1; row >= 0; --row) {
      for (let length = 1; length <= cols; ++length) ways[length] += this.before[row][length] = ways[length - 1];
    }
  }

  /** @param {Rows} rows */
  #placed(rows) {
    if (rows.length <= this.rows && rows[0] <= this.cols) return rows;
    if (rows.length <= this.cols && rows[0] <= this.rows) return transposed(rows);
    throw new Failure("limit");
  }

  /** The length of a P-position, and Infinity for any other. @param {number} rank */
  #lossAt(rank) {
    let [low, high] = [0, this.ranks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.ranks[middle] < rank) low = middle + 1;
      else high = middle;
    }
    return this.ranks[low] === rank ? this.lengths[low] : Infinity;
  }

  /** The length of the game: even if it is lost for the player to move. @param {Rows} position */
  length(position) {
    const rows = this.#placed(position);
    const rank = rows.reduce((sum, length, row) => sum + this.before[row][length], 0);
    const own = this.#lossAt(rank);
    if (own < Infinity) return own;
    let fastest = Infinity;
    for (let kept = 0; kept < rows[0]; ++kept) {
      // Each higher bite in this column cuts one more row.
      for (let row = rows.length - 1, left = rank; row >= (kept === 0 ? 1 : 0); --row) {
        if (rows[row] <= kept) continue;
        left -= this.before[row][rows[row]] - this.before[row][kept];
        fastest = Math.min(fastest, this.#lossAt(left));
      }
    }
    return fastest + 1;
  }
}
