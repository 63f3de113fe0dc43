// The chocolate bar, or the layers of a box side by side.

/** @import { Board, Cell } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Analysis, Move } from "../solvers/questions.js" */
/** @import { Pointing } from "./pointing.js" */
/**
 * @typedef {object} BarOptions
 * @property {(move: string) => void} [bite] Absent while no person may bite.
 * @property {(cell: Cell) => void} [edit] In place of biting. There is then a spare row and column.
 * @property {Analysis} [analysis] To show every value, and the replies.
 * @property {Move} [hinted] To mark it, and show its value.
 */

import { after, allows, holds, isPoison, takes } from "../game/boards.js";
import { biteText, cellOf } from "../game/notation.js";
import { isWin, knownMoves } from "../game/opponent.js";
import { boardOf, rewound, wholeBoard } from "../game/record.js";
import { h } from "./elements.js";
import { grid, leastSide, linesInSight } from "./grid.js";
import { pointerHandlers, pointingAt } from "./pointing.js";
import { shapeText, shortValue, spokenValue } from "./words.js";

/** Of a larger flat board, only the part in sight is drawn, and plainly. */
const MOST_CELLS_DRAWN = 1200;
const MOST_CELLS_ANIMATED = 300;
const POISON_REMARK = "That is the poison, which nobody bites by choice. Pick any other square.";

/** @param {Board} board @param {Pointing} pointing @param {Map<string, Move>} values */
function caption(board, { move, reply, showsReplies }, values) {
  const value = move && values.get(move);
  if (!move || !value) {
    const key = values.size > 0 && [h("b", { class: "chip" }, "W5"), " wins in 5 bites, and ", h("b", {}, "L4"), " loses in 4."];
    return [...(key || []), showsReplies && " Point at a square, or tap it once, to see the reply."];
  }
  const own = `${biteText(move)} ${spokenValue(value)}.`;
  if (!reply) return [own];
  const left = after(after(board, cellOf(move)), cellOf(reply));
  const shape = left.length > 1 ? "the plain squares" : shapeText(left[0]);
  return [own, isWin(value) ? " The best defence is " : " The reply is ", h("b", { class: "chip reply" }, biteText(reply)), `, which leaves ${shape}.`];
}

/** @param {Board} board */
const squaresOf = (board) => board.flat().reduce((sum, length) => sum + length, 0);

/** @param {Page} page @param {BarOptions} options */
export function bar(page, { bite, edit, analysis, hinted }) {
  const { game } = page.state;
  const [board, previous, whole] = [boardOf(game), boardOf(rewound(game, game.at - 1)), wholeBoard(game)];
  const values = new Map([...knownMoves(analysis), ...(hinted ? [hinted] : [])].map((move) => [String(move.bite), move]));
  const pointing = pointingAt(page, edit ? undefined : analysis);
  const [pointed, reply] = [pointing.move, pointing.reply].map((move) => move && cellOf(move));
  const isPile = whole.length > 1;

  /** @param {Cell} cell */
  function kindOf(cell) {
    if (isPoison(cell)) return "poison";
    if (!holds(board, cell)) return holds(previous, cell) ? "eaten fresh" : "eaten";
    if (pointed && takes(pointed, cell)) return "doomed";
    if (reply && takes(reply, cell)) return String(cell) === pointing.reply ? "answered reply" : "answered";
    const value = values.get(String(cell));
    return value && isWin(value) && !reply ? "win" : "";
  }

  /** @param {Cell} cell */
  function square(cell) {
    const name = String(cell);
    const kind = kindOf(cell);
    const value = values.get(name);
    const isEaten = !holds(board, cell);
    const facts = [`Row ${cell[0]}`, `column ${cell[1]}`, isPile && `layer ${cell[2]}`, isEaten && "eaten", isPoison(cell) && "poison"];
    return h("button", {
      class: `cell ${kind}${name === game.moves[game.at - 1] ? " last" : ""}${name === String(hinted?.bite) ? " hinted" : ""}`,
      "data-cell": name,
      "aria-label": [...facts, value && shortValue(value), value && spokenValue(value)].filter(Boolean).join(", "),
      "aria-disabled": isEaten && !edit,
    }, name === pointing.reply ? "●" : !kind.startsWith("answered") && (value ? shortValue(value) : edit && isEaten && "+"));
  }

  /** @param {string} move */
  function choose(move) {
    if (isPoison(cellOf(move))) page.show({ remark: POISON_REMARK });
    else if (edit) edit(cellOf(move));
    else if (allows(board, cellOf(move))) bite?.(move);
  }

  const letters = [...values.values()].reduce((most, move) => Math.max(most, shortValue(move).length), 0);
  const least = leastSide(letters);
  const sides = [whole[0].length, whole[0][0]].map((side) => side + (edit ? 1 : 0));
  const isLarge = !isPile && sides[0] * sides[1] > MOST_CELLS_DRAWN;
  const wanted = [game.moves[game.at - 1], hinted?.bite].flatMap((move) => (move ? [cellOf(String(move))] : []));
  const lines = isLarge ? linesInSight(sides, least, document.querySelector(`#${page.view.name}-view #bar`)?.parentElement, wanted) : undefined;
  const layers = whole.map((_, index) => {
    const label = `${isPile ? `Layer ${index + 1}` : "The chocolate bar"}. Arrow keys move, and Enter bites.`;
    const squares = grid(label, sides, (row, column) => square(isPile ? [row, column, index + 1] : [row, column]), lines);
    return h("div", {}, isPile && h("p", { class: "quiet layer" }, `Layer ${index + 1}`), squares);
  });
  const across = Math.min(whole.length, Math.max(3, Math.ceil(Math.sqrt(whole.length))));
  const variables = { across, down: Math.ceil(whole.length / across), letters, least };
  const look = isLarge ? "plain" : `raised${squaresOf(previous) - squaresOf(board) <= MOST_CELLS_ANIMATED ? " animated" : ""}`;
  const handlers = pointerHandlers(page, pointing, (move) => allows(board, cellOf(move)), choose);
  return h("div", { id: "board" },
    h("div", { class: "frame", onscroll: () => isLarge && page.redraw() },
      h("div", { id: "bar", class: look, variables, ...handlers }, layers),
    ),
    h("p", { id: "caption", class: analysis && values.size > 0 ? "quiet full" : "quiet" }, analysis && caption(board, pointing, values)),
  );
}
