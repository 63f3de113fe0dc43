// The lost shapes that a player learns by rule: the known families of docs/reference/game.md, in a pupil's words.

/** @import { Rows } from "./boards.js" */
/** @typedef {{ name: string, idea: string, fits: (rows: Rows) => boolean }} Pattern */

import { transposed } from "./boards.js";
import { PHRASES } from "./phrases.js";

/** @param {Rows} rows */
const isStep = (rows) => rows.length === 2 && rows[0] === rows[1] + 1;

/** @param {Rows} rows */
const isDoubleStep = (rows) => rows.length === 3 && rows[2] === 2 && rows[0] === rows[1] + 2;

/** @type {Record<string, Pattern>} */
const PATTERNS = {
  poison: { name: PHRASES.poison, idea: PHRASES.poisonIdea, fits: (rows) => String(rows) === "1" },
  square: { name: PHRASES.equalArms, idea: PHRASES.equalArmsIdea, fits: (rows) => rows[0] === rows.length && rows[1] === 1 },
  "two-rows": { name: PHRASES.twoRows, idea: PHRASES.twoRowsIdea, fits: isStep },
  "two-columns": { name: PHRASES.twoColumns, idea: PHRASES.twoColumnsIdea, fits: (rows) => isStep(transposed(rows)) },
  "three-rows": { name: PHRASES.threeRows, idea: PHRASES.threeLinesIdea, fits: isDoubleStep },
  "three-columns": { name: PHRASES.threeColumns, idea: PHRASES.threeLinesIdea, fits: (rows) => isDoubleStep(transposed(rows)) },
};

/** The shape 2,1 fits three. @param {Rows} rows @param {string} preferred The key of the one to try first. */
export const patternOf = (rows, preferred = "poison") =>
  [PATTERNS[preferred], ...Object.values(PATTERNS)].find((pattern) => pattern?.fits(rows));

/** The name and the idea of any lost shape. @param {Rows} rows @param {string} [preferred] */
export const wordsForLoss = (rows, preferred) => patternOf(rows, preferred) ?? { name: PHRASES.otherLoss, idea: PHRASES.otherLossIdea };
