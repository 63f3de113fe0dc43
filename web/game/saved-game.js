// Games as the files of `chomp play`: app/play/saved_game.cpp, and "Saved games" in docs/reference/formats.md.

/** @import { Game } from "./record.js" */
/** @typedef {{ isDivisors: boolean, game: Game, opponent: string, first: string }} SavedGame Its players are named as in the address. */

import { allows } from "./boards.js";
import { boardText, cellOf, parseBoard } from "./notation.js";
import { HORIZONS } from "./opponent.js";
import { boardOf, newGame, played } from "./record.js";

const GAME_FORMAT = "chomp game";
const GAME_VERSION = 1;

/** The format has no place for moves that are undone. @param {SavedGame} saved */
export const savedGameText = ({ isDivisors, game, opponent, first }) =>
  `${JSON.stringify({
    format: GAME_FORMAT,
    version: GAME_VERSION,
    game: isDivisors ? "divisors" : "board",
    start: game.start,
    opponent,
    first: first === "computer" ? "computer" : "person",
    moves: isDivisors ? played(game) : played(game).map(cellOf),
  })}\n`;

/** Short enough for a message. @param {unknown} value */
const quotedValue = (value) => `“${(typeof value === "string" ? value : String(JSON.stringify(value))).slice(0, 40)}”`;

/** @param {string} text @returns {Record<string, unknown>} */
function savedFields(text) {
  let fields;
  try {
    fields = JSON.parse(text);
  } catch {
    throw new Error("It is no saved game of Chomp, or it is damaged.");
  }
  if (fields?.format !== GAME_FORMAT) throw new Error("It is no saved game of Chomp.");
  const missing = ["version", "game", "start", "opponent", "first", "moves"].find((key) => (fields[key] ?? null) === null);
  if (fields.version && String(fields.version) !== String(GAME_VERSION))
    throw new Error(`It has version ${quotedValue(fields.version)} of the format, and this page reads version ${GAME_VERSION}.`);
  if (missing || !fields.version) throw new Error(`It lacks “${missing ?? "version"}”.`);
  return fields;
}

/** @param {string} start @param {unknown[]} bites @returns {Game} */
function replayedBites(start, bites) {
  const board = parseBoard(start);
  /** @type {Game} */
  const game = newGame(boardText(board));
  for (const bite of bites) {
    // The page plays a box of one layer as a flat board.
    const move = board.length > 1 ? String(bite) : String(bite).replace(/^(\d+,\d+),1$/, "$1");
    if (!/^[1-9]\d*(,[1-9]\d*)+$/.test(move) || !allows(boardOf(game), cellOf(move))) throw new Error(`Its move ${game.at + 1}, ${quotedValue(bite)}, is not allowed.`);
    game.at = game.moves.push(move);
  }
  return game;
}

/** Throws for the first fault. Only the solver reads a number, so whether a move divides it shows later. @param {string} text @returns {SavedGame} */
export function readSavedGame(text) {
  const fields = savedFields(text);
  /** @param {string} key @param {string[]} words */
  function oneOf(key, words) {
    const word = words.find((one) => one === fields[key]);
    if (!word) throw new Error(`Its “${key}” is ${quotedValue(fields[key])}, and must be one of ${words.join(", ")}.`);
    return word;
  }
  const isDivisors = oneOf("game", ["board", "divisors"]) === "divisors";
  const players = { opponent: oneOf("opponent", [...Object.keys(HORIZONS), "person"]), first: oneOf("first", ["person", "computer"]).replace("person", "you") };
  const { start, moves } = fields;
  if (typeof start !== "string" && !Number.isSafeInteger(start)) throw new Error(`Its “start” is ${quotedValue(start)}, which is no board or number.`);
  if (!Array.isArray(moves)) throw new Error("Its moves are no list.");
  if (!isDivisors) return { isDivisors, game: replayedBites(String(start), moves), ...players };
  const wrong = moves.findIndex((move) => (typeof move !== "string" && !Number.isSafeInteger(move)) || !/^[1-9]\d*$/.test(move));
  if (wrong >= 0) throw new Error(`Its move ${wrong + 1}, ${quotedValue(moves[wrong])}, is not allowed.`);
  return { isDivisors, game: { start: String(start), moves: moves.map(String), at: moves.length }, ...players };
}
