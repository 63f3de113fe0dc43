/** @import { Rows } from "../game/boards.js" */

import { legalBites } from "../game/boards.js";
import { h } from "./elements.js";

const PITCH = 11;

/** A small picture of a shape, over its caption. @param {Rows} rows @param {string} caption @param {string} kind A class. */
export function picture(rows, caption, kind = "") {
  const [width, height] = [rows[0] * PITCH, rows.length * PITCH];
  const squares = [[1, 1], ...legalBites([rows])].map(([row, column]) =>
    h("rect", { x: (column - 1) * PITCH, y: (row - 1) * PITCH, width: PITCH - 1, height: PITCH - 1, rx: 1.5 }),
  );
  return h("figure", { class: `shape ${kind}` },
    h("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Rows of ${rows.join(", ")}` }, squares),
    h("figcaption", {}, caption),
  );
}
