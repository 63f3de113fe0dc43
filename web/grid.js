/** @import { Bite } from "./rules.js" */

import { make, setVariables } from "./dom.js";

/** @type {Record<string, Bite>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity] };

/** Numbered rows and columns of buttons. The whole is one stop of the Tab key, and arrow keys move within it. */
export class Grid {
  /** @type {HTMLElement[][]} */
  #buttons = [];
  #element;

  /** @param {HTMLElement} element @param {(cell: Bite) => void} onChoose */
  constructor(element, onChoose) {
    this.#element = element;
    element.addEventListener("click", (event) => {
      const cell = Grid.cellOf(event);
      if (cell) onChoose(cell);
    });
    element.addEventListener("keydown", (event) => {
      const [cell, step] = [Grid.cellOf(event), STEPS[event.key]];
      if (!cell || !step || event.altKey) return;
      event.preventDefault();
      this.#nearest([cell[0] + step[0], cell[1] + step[1]]).focus();
    });
    element.addEventListener("focusin", (event) => {
      element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      /** @type {HTMLElement} */ (event.target).tabIndex = 0;
    });
  }

  /** @param {{ target: EventTarget | null }} event @returns {Bite | null} */
  static cellOf({ target }) {
    const { row, column } = /** @type {HTMLElement} */ (target).dataset;
    return row ? [Number(row), Number(column)] : null;
  }

  /** @param {Bite} cell */
  #nearest([row, column]) {
    const line = this.#buttons[Math.max(0, Math.min(row, this.#buttons.length) - 1)];
    return line[Math.max(0, Math.min(column, line.length) - 1)];
  }

  /** @param {number} height @param {number} width */
  resize(height, width) {
    if (this.#buttons.length === height && this.#buttons[0].length === width) return;
    const focused = this.#element.contains(document.activeElement) ? Grid.cellOf({ target: document.activeElement }) : null;
    /** @param {number} length */
    const numbers = (length) => Array.from({ length }, (_, index) => String(index + 1));
    this.#buttons = numbers(height).map((row) =>
      numbers(width).map((column) => make("button", { "data-row": row, "data-column": column, tabindex: "-1" })),
    );
    const headers = [make("span", { role: "gridcell" }), ...numbers(width).map((text) => make("span", { role: "columnheader" }, text))];
    const rows = this.#buttons.map((line, row) => [
      make("span", { role: "rowheader" }, String(row + 1)),
      ...line.map((one) => make("span", { role: "gridcell" }, one)),
    ]);
    this.#element.replaceChildren(...[headers, ...rows].map((cells) => make("div", { role: "row" }, ...cells)));
    setVariables(this.#element, { rows: height, cols: width });
    this.#buttons[0][0].tabIndex = 0;
    if (focused) this.#nearest(focused).focus();
  }

  /** @param {(button: HTMLElement, cell: Bite) => void} visit */
  forEach(visit) {
    this.#buttons.forEach((line, row) => line.forEach((one, column) => visit(one, [row + 1, column + 1])));
  }
}
