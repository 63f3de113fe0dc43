// The state of every view, as the address has it. The keys of the view that is shown stand bare, and those of the
// others after their view's name: "view=analyse&position=4x7&play.position=3x5&play.bites=3,4".

/** @import { Rows } from "../game/boards.js" */
/** @import { Game } from "../game/record.js" */
/** @typedef {Record<string, string>} Choices */
/** @typedef {string[] | { test: (value: string) => boolean }} Allowed */
/** @typedef {{ game: Game, choices: Choices }} State Of one view. A change makes a new one. */
/**
 * @typedef {object} Notation How the address writes one kind of game.
 * @property {string} startKey
 * @property {string} movesKey
 * @property {string} separator
 * @property {(text: string) => string} readStart Throws for a bad one.
 * @property {(game: Game, move: string) => boolean} allows
 */
/**
 * @typedef {object} Schema What a view keeps.
 * @property {string} name
 * @property {Notation} notation
 * @property {Record<string, Allowed>} choices The values allowed. The usual one is the first of a list, or else empty.
 * @property {(box: Rows, choices: Choices) => string} usualStart
 */

import { allows } from "../game/boards.js";
import { boardText, cellOf, parseBoard, requireDrawable } from "../game/notation.js";
import { boardOf, isAddition, newGame, played, rewound, wholeBoard, withMove } from "../game/record.js";

/** @type {Notation} */
export const BITES = {
  startKey: "position",
  movesKey: "bites",
  separator: ";",
  readStart: (text) => boardText(parseBoard(text)),
  allows: (game, move) => /^\d+(,\d+)+$/.test(move) && allows(boardOf(game), cellOf(move)),
};

/** A flat board may also grow. That throws if it would be too large to draw. @type {Notation} */
export const EDITS = {
  ...BITES,
  allows(game, move) {
    if (!isAddition(move)) return BITES.allows(game, move);
    const [rows, ...layers] = wholeBoard(game);
    if (layers.length > 0 || !/^\+[1-9]\d*,[1-9]\d*$/.test(move)) return false;
    const [row, column] = cellOf(move);
    requireDrawable(Math.max(rows.length, row), Math.max(rows[0], column));
    return true;
  },
};

/** Only the solver reads the number, so whether a move divides it shows later. @type {Notation} */
export const DIVISORS = {
  startKey: "number",
  movesKey: "taken",
  separator: ",",
  readStart: (text) => text,
  allows: (_game, move) => /^[1-9]\d*$/.test(move),
};

/** @param {Allowed} allowed */
const usualOf = (allowed) => (Array.isArray(allowed) ? allowed[0] : "");

/**
 * Takes all that is sound, and says what is not.
 * @param {Schema} schema @param {(key: string) => string | null} valueOf @param {Rows} box
 * @returns {{ state: State, fault?: string }}
 */
export function readState({ notation, choices: allowedChoices, usualStart }, valueOf, box) {
  /** @type {Choices} */
  const choices = {};
  for (const [key, allowed] of Object.entries(allowedChoices)) {
    const value = valueOf(key) ?? "";
    choices[key] = (Array.isArray(allowed) ? allowed.includes(value) : allowed.test(value)) ? value : usualOf(allowed);
  }
  /** @param {string} key */
  const listOf = (key) => valueOf(key)?.split(notation.separator).filter(Boolean) ?? [];
  const moves = listOf(notation.movesKey);
  let game = newGame(usualStart(box, choices));
  let fault;
  try {
    game = newGame(notation.readStart(valueOf(notation.startKey) ?? game.start));
    for (const move of [...moves, ...listOf("undone")]) {
      if (!notation.allows(game, move)) throw new Error(`The move “${move}” is not allowed, so the game stops before it.`);
      game = withMove(game, move.replace(/\b0+\B/g, ""));
    }
  } catch (error) {
    fault = `A part of this address is wrong. ${/** @type {Error} */ (error).message}`;
  }
  return { state: { game: rewound(game, moves.length), choices }, fault };
}

/** It leaves out what is usual, but for the start. @param {Schema} schema @param {State} state @returns {[string, string][]} */
export function entriesOf({ notation, choices: allowedChoices }, { game, choices }) {
  /** @type {[string, string][]} */
  const entries = [
    [notation.startKey, game.start],
    [notation.movesKey, played(game).join(notation.separator)],
    ["undone", game.moves.slice(game.at).join(notation.separator)],
    ...Object.entries(choices).filter(([key, value]) => value !== usualOf(allowedChoices[key])),
  ];
  return entries.filter(([, value]) => value);
}

/** @param {[string, string][]} entries */
export const fragmentOf = (entries) =>
  entries.map(([key, value]) => `${key}=${encodeURIComponent(value).replaceAll("%2C", ",").replaceAll("%3B", ";")}`).join("&");
