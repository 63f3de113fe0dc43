/** @import { Bite, Rows } from "./rules.js" */
/** @import { Move } from "./solver.js" */

import { enable, part } from "./dom.js";
import { Grid } from "./grid.js";
import { allows } from "./rules.js";
import { shortValue, spokenValue } from "./words.js";

/** The chocolate bar. */
export class Bar {
  /** @type {Rows} */
  #rows = [1];
  #grid;

  /** @param {(cell: Bite) => void} onChoose */
  constructor(onChoose) {
    const element = part("bar");
    this.#grid = new Grid(element, onChoose);
    for (const type of ["pointerover", "focusin"]) element.addEventListener(type, (event) => this.#preview(Grid.cellOf(event)));
    for (const type of ["pointerleave", "focusout"]) element.addEventListener(type, () => this.#preview(null));
  }

  /** @param {Bite | null} bite */
  #preview(bite) {
    const [top, left] = bite && allows(this.#rows, bite) ? bite : [Infinity, Infinity];
    this.#grid.forEach((button, cell) =>
      button.classList.toggle("doomed", cell[0] >= top && cell[1] >= left && allows(this.#rows, cell)),
    );
  }

  /**
   * @param {Rows} rows
   * @param {Rows} previous What the last bite was taken from.
   * @param {Rows} whole The squares of its box are all drawn, eaten or not.
   * @param {boolean} isEditing
   */
  draw(rows, previous, whole, isEditing) {
    this.#rows = rows;
    const spare = isEditing ? 1 : 0;
    this.#grid.resize(whole.length + spare, whole[0] + spare);
    this.#grid.forEach((button, cell) => {
      const isPoison = cell[0] + cell[1] === 2;
      const isThere = allows(rows, cell);
      const kind = isPoison ? "poison" : isThere ? "" : "eaten";
      button.className = `cell ${kind}${!isThere && allows(previous, cell) ? " fresh" : ""}`;
      button.textContent = isEditing && kind === "eaten" ? "+" : "";
      button.ariaLabel = `Row ${cell[0]}, column ${cell[1]}${kind && `, ${kind}`}`;
      enable(button, isThere || (isEditing && !isPoison));
    });
    part("legend").hidden = true;
  }

  /** @param {Move<Bite>[]} moves */
  showValues(moves) {
    const byCell = new Map(moves.map((move) => [String(move.bite), move]));
    this.#grid.forEach((button, cell) => {
      const move = byCell.get(String(cell));
      if (!move) return;
      button.textContent = shortValue(move);
      button.ariaLabel = `Row ${cell[0]}, column ${cell[1]}, ${shortValue(move)}, ${spokenValue(move)}`;
      button.classList.toggle("win", move.leaves.outcome === "P");
    });
    part("legend").hidden = moves.length === 0;
  }
}
