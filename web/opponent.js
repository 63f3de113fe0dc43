// The levels of src/teach/skill.hpp.

/** @import { Bite, Rows } from "./rules.js" */
/** @import { Move, Solver } from "./solver.js" */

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

/** @param {Solver} solver @param {Rows} rows @param {string} level @param {AbortSignal} signal @returns {Promise<Bite>} */
export async function chooseBite(solver, rows, level, signal) {
  if (level === "careless") return anyOf(legalBites(rows));
  const moves = await solvedMoves(solver, rows, signal);
  const best = Math.max(...moves.map((move) => appeal(move, HORIZONS[level])));
  return anyOf(moves.filter((move) => appeal(move, HORIZONS[level]) === best)).bite;
}
