/** @import { Analysis, Move } from "./solver.js" */

/** "W5", for the player who makes the move. @param {Move<unknown>} move */
export const shortValue = ({ leaves }) => (leaves.outcome === "P" ? "W" : "L") + (leaves.length === null ? "" : leaves.length + 1);

/** "wins in 5" @param {Move<unknown>} move */
export const spokenValue = ({ leaves }) =>
  (leaves.outcome === "P" ? "wins" : "loses") + (leaves.length === null ? "" : ` in ${leaves.length + 1}`);

/** @param {Analysis<unknown>} analysis */
export function verdict({ outcome, length, unknown }) {
  if (!outcome) return `The outcome is unknown: ${unknown.outcome}.`;
  if (length === 0) return "The game is over: the player to move has lost.";
  return `The player to move ${outcome === "N" ? "wins" : "loses"}${length === null ? "" : ` in ${length}`}.`;
}
