// Small pictures of shapes and bites. Their unit is one square.

/** @import { Board, Cell, Rows } from "../game/boards.js" */

import { after, transposed } from "../game/boards.js";
import { biteText, rowsText } from "../game/notation.js";
import { h } from "./elements.js";

const MOST_DRAWN_SIDE = 20;
const MOST_DRAWN_ACROSS = 30;
const ARROW_WIDTH = 2;

/** Whether its squares could be told apart on a phone. @param {Board} board */
export const isPicturable = ([rows, ...layers]) =>
  Math.max(rows.length, rows[0]) <= MOST_DRAWN_SIDE && (layers.length + 1) * rows[0] <= MOST_DRAWN_ACROSS;

/** Layers lie side by side, a square apart. @param {Board} board @param {number} layer From 0. */
const layerStart = (board, layer) => layer * (board[0][0] + 1);

/** @param {Board} board */
function drawnWidth(board) {
  const last = board.filter((rows) => rows.length > 0).length - 1;
  return layerStart(board, last) + board[last][0];
}

/**
 * A row is one dashed line, so that a card with hundreds of pictures stays quick.
 * @param {Board} board @param {Cell | undefined} bite To mark, with all that it takes. @param {number} x
 */
function shapeDrawing(board, bite, x) {
  const kept = bite ? after(board, bite) : board;
  /** @param {Board} from @param {Board} to */
  const lines = (from, to) =>
    to.flatMap((rows, layer) =>
      rows.map((length, row) => {
        const start = from[layer]?.[row] ?? 0;
        return start < length ? `M${layerStart(board, layer) + start} ${row + 0.45}h${length - start}` : "";
      }),
    ).join("");
  return h("g", { transform: `translate(${x})` },
    h("path", { class: "squares", d: lines([], kept) }),
    h("path", { class: "squares poisoned", d: "M0 .45h1" }),
    h("path", { class: "cross", d: "M.22 .22l.46 .46m0 -.46l-.46 .46" }),
    bite && h("path", { class: "squares taken", d: lines(kept, board) }),
    bite && h("circle", { cx: layerStart(board, (bite[2] ?? 1) - 1) + bite[1] - 0.55, cy: bite[0] - 0.55, r: 0.28 }),
  );
}

/** @param {Board} board */
const spokenShape = (board) => board.filter((rows) => rows.length > 0).map((rows) => `rows of ${rows.join(", ")}`).join(", and a layer with ");

/** @param {Board} board @param {Cell[]} bites @param {string} caption @param {string} kind */
function shapeFigure(board, bites, caption, kind) {
  const parts = [];
  const spoken = [];
  const height = board[0].length;
  let [left, width] = [board, 0];
  for (const bite of [...bites, undefined]) {
    parts.push(shapeDrawing(left, bite, width));
    spoken.push(spokenShape(left));
    width += drawnWidth(left);
    if (!bite) break;
    parts.push(h("path", { class: "arrow", d: `M${width + 0.3} ${Math.min(height, 2) / 2}h1.2m-.4 -.4l.4 .4l-.4 .4` }));
    spoken.push(`. The bite ${biteText(bite)} leaves `);
    width += ARROW_WIDTH;
    left = after(left, bite);
  }
  return h("figure", { class: `shape ${kind}` },
    h("svg", { viewBox: `0 0 ${width} ${height}`, variables: { width }, role: "img", "aria-label": `A shape with ${spoken.join("")}` }, parts),
    caption && h("figcaption", {}, caption),
  );
}

/** A shape over its caption. @param {Rows} rows @param {string} caption @param {string} kind A class. */
export const picture = (rows, caption, kind = "") => shapeFigure([rows], [], caption, kind);

/** A shape, and beside it its mirror image, if that differs. @param {Rows} rows */
export const mirroredPictures = (rows) =>
  h("div", { class: "mirrored" },
    picture(rows, ""),
    rowsText(transposed(rows)) !== rowsText(rows) && picture(transposed(rows), "mirrored"),
  );

/**
 * The shape before each bite, and after the last. One that is too large leaves only the caption.
 * @param {Board} board @param {Cell[]} bites @param {string} caption @param {string} kind A class.
 */
export const bitePicture = (board, bites, caption, kind = "") =>
  isPicturable(board) ? shapeFigure(board, bites, caption, `bitten ${kind}`) : h("p", {}, caption);
