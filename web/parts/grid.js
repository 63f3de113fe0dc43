// Numbered rows and columns of buttons. The whole is one stop of the Tab key, and arrow keys move within it.

/** @import { Cell } from "../game/boards.js" */
/** @import { Tag } from "./elements.js" */

import { h } from "./elements.js";

/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity] };

/** The cell of the button that an event is on, such as "3,4". @param {Event} event */
export const cellAt = ({ target }) => /** @type {HTMLElement} */ (target).dataset.cell;

/** @param {number} length */
const numbersTo = (length) => Array.from({ length }, (_, index) => index + 1);

/** @param {KeyboardEvent} event @param {Cell} sides */
function moveFocus(event, sides) {
  const step = STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const from = cellAt(event)?.split(",").map(Number) ?? [1, 1];
  const [row, column] = sides.map((side, axis) => Math.max(1, Math.min(from[axis] + step[axis], side)));
  /** @type {Element} */ (event.currentTarget).querySelectorAll("button")[(row - 1) * sides[1] + column - 1].focus();
}

/** @param {string} label @param {Cell} sides @param {(row: number, column: number) => Tag} buttonAt It has a data-cell. */
export function grid(label, [height, width], buttonAt) {
  /** @param {number} row @param {number} column */
  function gridCell(row, column) {
    const one = buttonAt(row, column);
    one.props.tabindex = row + column === 2 ? 0 : -1;
    return h("span", { role: "gridcell" }, one);
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => moveFocus(event, [height, width]);
  return h("div", { role: "grid", "aria-label": label, variables: { rows: height, cols: width }, onkeydown },
    h("div", { role: "row" }, h("span", { role: "gridcell" }), numbersTo(width).map((column) => h("span", { role: "columnheader" }, String(column)))),
    numbersTo(height).map((row) =>
      h("div", { role: "row" }, h("span", { role: "rowheader" }, String(row)), numbersTo(width).map((column) => gridCell(row, column))),
    ),
  );
}
