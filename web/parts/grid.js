// Numbered rows and columns of buttons. The whole is one stop of the Tab key, and arrow keys move within it.

/** @import { Cell } from "../game/boards.js" */
/** @import { Tag } from "./elements.js" */

import { h } from "./elements.js";

/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity] };
const SPARE_LINES = 2;

/** The cell of the button that an event is on, such as "3,4". @param {Event} event */
export const cellAt = ({ target }) => /** @type {HTMLElement} */ (target).dataset.cell;

/** @param {number} length */
const numbersTo = (length) => Array.from({ length }, (_, index) => index + 1);

/** In pixels: that of a square which can be hit, and holds so many letters. @param {number} letters */
export const leastSide = (letters) => Math.max(21, 7.5 * letters);

/**
 * The rows and columns of a large grid that are worth drawing: those near the part in sight, and those that a key can reach.
 * @param {Cell} sides @param {number} side Of a square. @param {Element | null | undefined} frame As last drawn. @param {Cell[]} wanted Also if out of sight.
 */
export function linesInSight(sides, side, frame, wanted) {
  const focused = frame?.querySelector(":focus")?.getAttribute("data-cell")?.split(",").map(Number);
  const starts = [frame?.scrollTop ?? 0, frame?.scrollLeft ?? 0];
  const extents = frame ? [parseFloat(getComputedStyle(frame).maxHeight), frame.clientWidth] : [innerHeight, innerWidth];
  return sides.map((count, axis) => {
    const [first, last] = [starts[axis] / side - SPARE_LINES, (starts[axis] + extents[axis]) / side + SPARE_LINES];
    const isReached = (/** @type {number} */ line) => line === 1 || line === count || (focused && Math.abs(line - focused[axis]) <= 1);
    return numbersTo(count).filter((line) => (first <= line && line <= last) || isReached(line) || wanted.some((cell) => cell[axis] === line));
  });
}

/** @param {KeyboardEvent} event @param {Cell} sides */
function moveFocus(event, sides) {
  const step = STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const from = cellAt(event)?.split(",").map(Number) ?? [1, 1];
  const to = from.map((place, axis) => (axis < sides.length ? Math.max(1, Math.min(place + step[axis], sides[axis])) : place));
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.currentTarget).querySelector(`[data-cell="${to}"]`))?.focus();
}

/**
 * @param {string} label @param {Cell} sides @param {(row: number, column: number) => Tag} buttonAt It has a data-cell.
 * @param {number[][]} lines The rows and the columns to draw.
 */
export function grid(label, [height, width], buttonAt, [rows, columns] = [height, width].map(numbersTo)) {
  /** The numbers are in row and column 0. @param {number} row @param {number} column */
  function gridCell(row, column) {
    const props = { key: column, role: "gridcell", "aria-colindex": column + 1, variables: { column: column + 1 } };
    if (row + column === 0) return h("span", props);
    if (row === 0 || column === 0) return h("span", { ...props, role: row === 0 ? "columnheader" : "rowheader" }, String(row + column));
    const one = buttonAt(row, column);
    one.props.tabindex = row + column === 2 ? 0 : -1;
    return h("span", props, one);
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => moveFocus(event, [height, width]);
  const counts = { "aria-rowcount": height + 1, "aria-colcount": width + 1 };
  return h("div", { role: "grid", "aria-label": label, ...counts, variables: { rows: height, cols: width }, onkeydown },
    [0, ...rows].map((row) =>
      h("div", { key: row, role: "row", "aria-rowindex": row + 1, variables: { row: row + 1 } }, [0, ...columns].map((column) => gridCell(row, column))),
    ),
  );
}
