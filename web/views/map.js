// The map of rectangles.

/** @import { Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Rated } from "../solvers/questions.js" */
/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {string} command
 * @property {(board: Rated) => { label: string, weight: number }} squareOf The heaviest is the darkest.
 */

import { rectangle } from "../game/boards.js";
import { boxText, cellOf, parseBoard, rowsText } from "../game/notation.js";
import { newGame } from "../game/record.js";
import { trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { form } from "../parts/forms.js";
import { cellAt, grid, leastSide } from "../parts/grid.js";
import { mapOf } from "../solvers/questions.js";

const MAP_TOO_LARGE = "That map is too large to work out here. Choose a smaller one.";

/** @param {number} count */
const countSquare = (count) => ({ label: String(count), weight: count });

/** Chances span many powers of ten, so their shades go by the logarithm. @param {number} chance */
function chanceSquare(chance) {
  const weight = chance > 0 ? -Math.log(chance) : 0;
  if (chance === 0 || chance >= 0.1) return { label: `${Math.floor(100 * chance + 1e-9)}%`, weight };
  return { label: chance >= 0.001 ? `${(100 * chance).toFixed(1)}%` : chance.toExponential(0), weight };
}

/** @param {string} level @returns {Measure} */
const chanceOf = (level) => ({ name: `a ${level} player's chance to win`, command: "rate", squareOf: (board) => chanceSquare(board.chances[level]) });

/** @type {Record<string, Measure>} */
export const MEASURES = {
  length: { name: "the length of the game", command: "lengths", squareOf: (board) => countSquare(board.length) },
  openings: { name: "the number of winning openings", command: "openings", squareOf: (board) => countSquare(board.openings.length) },
  book: { name: "the shapes to learn", command: "rate", squareOf: ({ book }) => ({ label: String(book), weight: Math.log1p(book) }) },
  only_bites: { name: "the turns with one winning bite", command: "rate", squareOf: (board) => countSquare(board.only_bites) },
  careless: chanceOf("careless"),
  casual: chanceOf("casual"),
  strong: chanceOf("strong"),
};

/** "10" is 10x10. @param {string} text */
function parseMapBox(text) {
  const [rows, ...layers] = parseBoard(/^\s*\d+\s*$/.test(text) ? `${text}x${text}` : text);
  if (layers.length > 0 || rows[0] !== rows.at(-1)) throw new Error("The map needs rows × columns, such as 13x13.");
  return rows;
}

/** @param {Page} page @param {Rows} box @param {Measure} measure @param {Rated[]} boards */
function mapGrid(page, box, measure, boards) {
  const squares = boards.map(measure.squareOf);
  const most = Math.max(1, ...squares.map(({ weight }) => weight));
  /** @param {Event} event */
  function onclick(event) {
    const cell = cellAt(event);
    if (!cell) return;
    const [height, width] = cellOf(cell);
    page.go("analyse", { game: newGame(rowsText(rectangle(height, width))), choices: { edit: "" } });
  }
  const letters = Math.max(...squares.map(({ label }) => label.length));
  return h("div", { class: "frame" },
    h("div", { id: "map", variables: { letters, least: leastSide(letters) }, onclick },
      grid("The rectangles", [box.length, box[0]], (row, column) => {
        const { label, weight } = squares[(row - 1) * box[0] + column - 1];
        const props = { "data-cell": `${row},${column}`, "aria-label": `${row} by ${column}: ${label}`, variables: { share: weight / most } };
        return h("button", { ...props, class: weight / most > 0.62 ? "dark" : undefined }, label);
      }),
    ),
  );
}

/** The map, under the form that chooses it. @param {Page} page */
export function rectangleMap(page) {
  const { choices } = page.state;
  const box = choices["up-to"] ? parseMapBox(choices["up-to"]) : page.solver.box;
  const offered = Object.entries(MEASURES).filter(([, { command }]) => page.solver.isWhole || command !== "rate");
  const [by, measure] = offered.find(([key]) => key === choices.by) ?? offered[0];
  const { value, failure } = page.replies.to(mapOf(box, measure.command));
  return h("div", { id: "board" },
    form(page, {
      id: "map-form",
      fields: [
        { key: "by", label: "Show", value: by, options: Object.fromEntries(offered.map(([key, { name }]) => [key, name])), isLive: true },
        { key: "up-to", label: "Up to", value: boxText(box) },
      ],
      action: "Draw",
      submit: (values) => page.choose({ "up-to": boxText(parseMapBox(values["up-to"])) }),
      trouble: trouble(page, failure, MAP_TOO_LARGE),
    }),
    value && mapGrid(page, box, measure, value.boards),
  );
}

/** For the address. */
export const MAP_BOXES = {
  /** @param {string} text */
  test: (text) => /^[1-9]\d*x[1-9]\d*$/.test(text) && text.split("x").reduce((cells, side) => cells * Number(side), 1) <= 10000,
};
