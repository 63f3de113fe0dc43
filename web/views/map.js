// The map of rectangles.

/** @import { Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Rated } from "../solvers/questions.js" */
/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {string} command
 * @property {string} key What a square's label means.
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

/** @param {number} count */
const superscript = (count) => String(count).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);

/** Chances span many powers of ten, so their shades go by the logarithm. Only a sure win is 100%. @param {number} chance */
function chanceSquare(chance) {
  const zeros = chance > 0 ? -Math.log10(chance) : 0;
  const percent = Math.min(Math.round(100 * chance), chance > 1 - 1e-9 ? 100 : 99);
  if (zeros >= 2.5) return { label: `1/10${superscript(Math.round(zeros))}`, weight: zeros };
  return { label: `${percent || Number((100 * chance).toFixed(1))}%`, weight: zeros };
}

/** @param {string} level @returns {Measure} */
const chanceOf = (level) => ({
  name: `a ${level} player's chance to win`,
  command: "rate",
  key: `How often a ${level} player, going first, beats a perfect one. 4% is 4 games in 100. 1/10³ is roughly 1 game in 1,000: the small number counts the zeros. Darker is harder.`,
  squareOf: (board) => chanceSquare(board.chances[level]),
});

/** @type {Record<string, Measure>} */
export const MEASURES = {
  length: {
    name: "the length of the game",
    command: "lengths",
    key: "How many bites the game lasts, if the winner hurries and the loser stalls. Darker is longer.",
    squareOf: (board) => countSquare(board.length),
  },
  openings: {
    name: "the number of winning openings",
    command: "openings",
    key: "How many of the first bites win. Darker is more.",
    squareOf: (board) => countSquare(board.openings.length),
  },
  book: {
    name: "the shapes to learn",
    command: "rate",
    key: "How many shapes you must learn by heart to win, besides those that follow a rule. Darker is more.",
    squareOf: ({ book }) => ({ label: String(book), weight: Math.log1p(book) }),
  },
  only_bites: {
    name: "the turns with one winning bite",
    command: "rate",
    key: "On how many turns of best play the winner has just one bite that wins. Darker is more.",
    squareOf: (board) => countSquare(board.only_bites),
  },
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
    value && h("p", { id: "map-key", class: "quiet" }, measure.key),
    value && mapGrid(page, box, measure, value.boards),
  );
}

/** For the address. */
export const MAP_BOXES = {
  /** @param {string} text */
  test: (text) => /^[1-9]\d*x[1-9]\d*$/.test(text) && text.split("x").reduce((cells, side) => cells * Number(side), 1) <= 10000,
};
