// Values and failures in a pupil's words. The solver's own reasons name its options, so they are not shown.

/** @import { Board, Rows } from "../game/boards.js" */
/** @import { Analysis, Failure, Move, Solver } from "../solvers/questions.js" */

import { boxText, rowsText } from "../game/notation.js";
import { isWin } from "../game/opponent.js";
import { patternOf } from "../game/patterns.js";

export const TOO_LARGE = "This board is too large to work out here. Bite some of it away, or choose a smaller one.";
export const NUMBER_TOO_LARGE = "That number is too large to split into primes here. Choose a smaller one, or write it as a product, such as 2^9*3^5.";

/** For the page that is one file. @param {Solver} solver */
export const storedBoardsText = ({ box }) => `This file knows only the flat boards that fit in ${boxText(box)}, either way round.`;

/** @param {{ title: string }[]} views */
export const viewsText = (views) => `It has the views ${new Intl.ListFormat("en").format(views.map(({ title }) => title))}.`;

/** @param {Board} board */
export const rulesOf = (board) =>
  `A bite takes a square and all below and right of it${board.length > 1 ? ", in its layer and every later one" : ""}. ` +
  "Whoever is left with only the X, the poison, loses.";

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "W5", for the player who makes the move. @param {Move} move */
export const shortValue = (move) => (isWin(move) ? "W" : "L") + (move.leaves.length === null ? "" : move.leaves.length + 1);

/** "wins in 5" @param {Move} move */
export const spokenValue = (move) => (isWin(move) ? "wins" : "loses") + (move.leaves.length === null ? "" : ` in ${move.leaves.length + 1}`);

/** @param {Analysis} analysis */
export function verdict({ outcome, length }) {
  if (!outcome) return "Who wins is not known.";
  if (length === 0) return "The game is over: the player to move has lost.";
  return `The player to move ${outcome === "N" ? "wins" : "loses"}${length === null ? "" : ` in ${length}`}.`;
}

/** "5,4 (two rows, the first one longer)" @param {Rows} rows @param {string} [preferred] A pattern. */
export function shapeText(rows, preferred) {
  const name = patternOf(rows, preferred)?.name;
  if (String(rows) === "1" || rows.length > 12) return name ?? `a shape of ${rows.length} rows`;
  return rowsText(rows) + (name ? ` (${name})` : "");
}

/** @param {Failure} failure @param {string} tooLarge */
export const failureText = ({ kind, message }, tooLarge) =>
  ({
    input: `That did not work: ${message}.`,
    limit: tooLarge,
    cancelled: "Cancelled.",
    unreachable: "The solver does not answer. Check the connection, and try again.",
  })[kind];
