// The levels of src/teach/skill.hpp.

/** @import { Analysis, Move } from "../solvers/questions.js" */

import { cellOf } from "./notation.js";

/** A level sees the games that end within so many bites. @type {Record<string, number>} */
export const HORIZONS = { perfect: Infinity, strong: 12, casual: 4, careless: 0 };
const UNKNOWN_LENGTH = 1e9;

/** @template Item @param {Item[]} items */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @param {Move} move */
export const isWin = (move) => move.leaves.outcome === "P";

/** Higher is better, and 0 is past the horizon. @param {Move} move */
export function appeal(move, horizon = Infinity) {
  const length = move.leaves.length ?? UNKNOWN_LENGTH;
  if (length >= horizon) return 0;
  return (isWin(move) ? 1 : -1) * (2 * UNKNOWN_LENGTH - length);
}

/** Best first: every move, or else the wins that are known. @param {Analysis | undefined} analysis @returns {Move[]} */
export const knownMoves = (analysis) =>
  analysis?.moves ?? analysis?.search?.wins ?? analysis?.winning_moves?.map((bite) => ({ bite, leaves: { outcome: "P", length: null } })) ?? [];

/**
 * There is always a choice, even with no analysis.
 * @param {string[]} legal @param {Analysis | undefined} analysis @param {string} level
 * @returns {{ move: string, isGuess: boolean }}
 */
export function chooseMove(legal, analysis, level) {
  const moves = knownMoves(analysis);
  if (moves.length === 0) {
    const ranges = analysis?.search?.open_ranges ?? [];
    const open = legal.filter((move) => ranges.some(({ from, to }) => cellOf(move).every((at, axis) => from[axis] <= at && at <= to[axis])));
    return { move: anyOf(open.length > 0 ? open : legal), isGuess: level !== "careless" };
  }
  const best = moves.reduce((most, move) => Math.max(most, appeal(move, HORIZONS[level])), -Infinity);
  const choices = moves.filter((move) => appeal(move, HORIZONS[level]) === best).map((move) => String(move.bite));
  // A level that cannot see so far does not tell the wins of a search from other bites.
  return { move: anyOf(analysis?.moves || best > 0 ? choices : legal), isGuess: false };
}
