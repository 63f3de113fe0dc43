// The levels of src/teach/skill.hpp.

/** @import { Bite, Rows } from "./rules.js" */
/** @import { Analysis, Move, Solver } from "./solver.js" */

import { legalBites } from "./rules.js";

/** A level sees the games that end within so many bites. @type {Record<string, number>} */
export const HORIZONS = { careless: 0, casual: 4, strong: 12, perfect: Infinity };
const UNKNOWN_LENGTH = 1e9;

/** @template Item @param {Item[]} items */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Higher is better, and 0 is past the horizon. @param {Move<unknown>} move */
export function appeal({ leaves }, horizon = Infinity) {
  const length = leaves.length ?? UNKNOWN_LENGTH;
  if (length >= horizon) return 0;
  return (leaves.outcome === "P" ? 1 : -1) * (2 * UNKNOWN_LENGTH - length);
}

/** @param {Solver} solver @param {Rows} rows @param {AbortSignal} signal */
export async function solvedMoves(solver, rows, signal) {
  const { moves, unknown } = await solver.analyze(rows, signal);
  if (!moves) throw new Error(`This board is not solved: ${unknown.moves}.`);
  return moves;
}

/** Best first: every move, or else the wins that a search found. @param {Analysis} analysis */
export const knownMoves = ({ moves, search }) => moves ?? search?.wins ?? [];

/**
 * @param {Solver} solver @param {Rows} rows @param {string} level @param {AbortSignal} signal
 * @returns {Promise<{ bite: Bite, isGuess: boolean }>}
 */
export async function chooseBite(solver, rows, level, signal) {
  if (level === "careless") return { bite: anyOf(legalBites(rows)), isGuess: false };
  const analysis = await solver.analyze(rows, signal);
  const moves = knownMoves(analysis);
  if (moves.length === 0) {
    /** @param {Bite} bite */
    const isOpen = (bite) =>
      analysis.search?.open_ranges.some(({ from, to }) => bite.every((at, axis) => from[axis] <= at && at <= to[axis])) ?? true;
    return { bite: anyOf(legalBites(rows).filter(isOpen)), isGuess: true };
  }
  const best = Math.max(...moves.map((move) => appeal(move, HORIZONS[level])));
  const choices = moves.filter((move) => appeal(move, HORIZONS[level]) === best).map((move) => move.bite);
  // A level that cannot see so far does not tell the wins of a search from other bites.
  return { bite: anyOf(analysis.moves || best > 0 ? choices : legalBites(rows)), isGuess: false };
}
