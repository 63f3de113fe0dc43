// The solver of an exported page, which has no server.

/** @import { Bite, Rows } from "./rules.js" */
/** @import { Analysis, Explanation, Move, Solver } from "./solver.js" */
/** @import { PackedBox } from "./stored-box.js" */

import { anyOf, appeal } from "./opponent.js";
import { after, biteText, legalBites, positionText, rectangle } from "./rules.js";
import { StoredBox } from "./stored-box.js";

/** @param {number} length */
const outcomeOf = (length) => (length % 2 === 0 ? "P" : "N");

/** @param {Rows} bound @returns {Rows[]} */
function positionsBelow([width = 0, ...rest]) {
  return Array.from({ length: width }, (_, index) => index + 1).flatMap((first) =>
    [[], ...positionsBelow(rest.map((length) => Math.min(length, first)))].map((below) => [first, ...below]),
  );
}

/** @param {string} what @returns {never} */
function needsServer(what) {
  throw new Error(`${what} the solver itself, which this page lacks. Run chomp serve.`);
}

/** @param {PackedBox} packed @returns {Solver} */
export function storedSolver(packed) {
  const stored = new StoredBox(packed);

  /** Best first. @param {Rows} rows @returns {Move<Bite>[]} */
  const movesFrom = (rows) =>
    legalBites(rows)
      .map((bite) => {
        const length = stored.length(after(rows, bite));
        return /** @type {Move<Bite>} */ ({ bite, leaves: { outcome: outcomeOf(length), length } });
      })
      .sort((first, second) => appeal(second) - appeal(first));

  /** @param {Rows} rows */
  const winsOf = (rows) => legalBites(rows).filter((bite) => stored.length(after(rows, bite)) % 2 === 0);

  /** @param {Rows} rows @returns {Analysis} */
  function analyze(rows) {
    const length = stored.length(rows);
    const line = [];
    for (let left = rows; line.length < length; left = after(left, line[line.length - 1])) line.push(movesFrom(left)[0].bite);
    return { outcome: outcomeOf(length), length, winning_moves: winsOf(rows), moves: movesFrom(rows), line, unknown: {} };
  }

  /** @param {Rows} rows @returns {Explanation} */
  function explain(rows) {
    const win = stored.length(rows) % 2 === 1 ? movesFrom(rows)[0].bite : null;
    const loss = win ? after(rows, win) : rows;
    /** @type {Map<string, string[]>} */
    const cases = new Map();
    for (const bite of legalBites(loss)) {
      const reply = movesFrom(after(loss, bite))[0].bite;
      const target = positionText(after(after(loss, bite), reply)).replace(/^1$/, "the poison alone");
      cases.set(target, [...(cases.get(target) ?? []), `if the bite is ${biteText(bite)}, bite ${biteText(reply)}`]);
    }
    const advice = { rules: [...cases].map(([target, all]) => ({ returns_to: target, cases: all })), unknown: {} };
    if (!win) return { ...advice, reason: "The player to move is lost: every bite has a winning reply." };
    const reason = `Bite ${biteText(win)}. That leaves ${positionText(loss)}, which is lost for your opponent.`;
    return { reason, leaves: advice, unknown: {} };
  }

  return {
    box: rectangle(stored.rows, stored.cols),
    analyze: async (rows) => analyze(rows),
    explain: async (rows) => explain(rows),
    async map(box, by) {
      if (by !== "length" && by !== "openings") return needsServer("That map needs");
      return [[1, 1], ...legalBites(box)].map(([height, width]) =>
        by === "length" ? stored.length(rectangle(height, width)) : winsOf(rectangle(height, width)).length,
      );
    },
    async puzzle(box, length) {
      const bound = rectangle(Math.min(box.length, stored.rows), Math.min(box[0], stored.cols));
      return anyOf(positionsBelow(bound).filter((rows) => stored.length(rows) === length));
    },
    family: async () => needsServer("Families need"),
    divisors: async () => needsServer("The divisor game needs"),
  };
}
