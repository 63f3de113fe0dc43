// The solver of an exported page. It answers some of the server's routes, from the lengths of one box.

/** @import { Rows } from "../game/boards.js" */
/** @import { Advice, Analysis, Book, Explanation, Move, Solver } from "./questions.js" */
/** @import { PackedBox } from "./stored-box.js" */

import { fitsIn, legalBites, rectangle, rowsAfter } from "../game/boards.js";
import { placeInBook } from "../game/drill.js";
import { biteText, cellOf, parseBoard, rowsText } from "../game/notation.js";
import { anyOf, appeal, isWin } from "../game/opponent.js";
import { patternOf } from "../game/patterns.js";
import { goSecondText, winningBiteText, winningReplyText } from "../game/reasons.js";
import { Failure } from "./questions.js";
import { StoredBox } from "./stored-box.js";

/** @param {number} length */
const outcomeOf = (length) => (length % 2 === 0 ? "P" : "N");

/** @param {Rows} bound @returns {Rows[]} */
function positionsBelow([width = 0, ...rest]) {
  return Array.from({ length: width }, (_, index) => index + 1).flatMap((first) =>
    [[], ...positionsBelow(rest.map((length) => Math.min(length, first)))].map((below) => [first, ...below]),
  );
}

/** @param {PackedBox} packed @param {Book | null} book @returns {Solver} */
export function storedSolver(packed, book) {
  const stored = new StoredBox(packed);
  const box = rectangle(stored.rows, stored.cols);

  /** Best first. @param {Rows} rows */
  const movesFrom = (rows) =>
    legalBites([rows])
      .map((bite) => {
        const length = stored.length(rowsAfter(rows, bite));
        return /** @type {Move} */ ({ bite, leaves: { outcome: outcomeOf(length), length } });
      })
      .sort((first, second) => appeal(second) - appeal(first));

  /** @param {Rows} rows */
  const bestBite = (rows) => cellOf(String(movesFrom(rows)[0].bite));

  /** @param {Rows} rows */
  const winsOf = (rows) => legalBites([rows]).filter((bite) => stored.length(rowsAfter(rows, bite)) % 2 === 0);

  /** @param {Rows} rows @returns {Analysis} */
  function analyze(rows) {
    const length = stored.length(rows);
    const line = [];
    for (let left = rows; line.length < length; left = rowsAfter(left, line[line.length - 1])) line.push(bestBite(left));
    return { outcome: outcomeOf(length), length, winning_moves: winsOf(rows), moves: movesFrom(rows), line };
  }

  /** The win that is easiest to follow up. @param {Rows} rows */
  function easiestWin(rows) {
    const wins = movesFrom(rows).filter(isWin).map(({ bite }) => cellOf(String(bite)));
    const classic = wins.find((bite) => patternOf(rowsAfter(rows, bite)));
    return classic ?? wins.find((bite) => book && placeInBook(book, rowsAfter(rows, bite)) >= 0) ?? wins[0];
  }

  /** @param {Rows} loss @returns {Advice} */
  function adviceAgainst(loss) {
    /** @type {Map<string, string[]>} */
    const cases = new Map();
    const replies = legalBites([loss]).map((bite) => {
      const reply = easiestWin(rowsAfter(loss, bite));
      const left = rowsAfter(rowsAfter(loss, bite), reply);
      const target = patternOf(left)?.name ?? rowsText(left);
      cases.set(target, [...(cases.get(target) ?? []), `if the bite is ${biteText(bite)}, bite ${biteText(reply)}`]);
      return { bite, reply, reason: winningReplyText([loss], bite, reply) };
    });
    return { replies, rules: [...cases].map(([target, all]) => ({ returns_to: target, cases: all })) };
  }

  /** @param {Rows} rows @returns {Explanation} */
  function explain(rows) {
    if (stored.length(rows) % 2 === 0) return { outcome: "P", reason: goSecondText([rows]), ...adviceAgainst(rows) };
    const bite = easiestWin(rows);
    return { outcome: "N", reason: winningBiteText([rows], bite), bite, leaves: adviceAgainst(rowsAfter(rows, bite)) };
  }

  /** @param {Rows} rows */
  const rectanglesIn = (rows) => [[1, 1], ...legalBites([rows])].map(([height, width]) => rectangle(height, width));

  /** @type {Record<string, (rows: Rows, parameters: URLSearchParams) => object | null>} */
  const routes = {
    analyze: (rows, parameters) => (parameters.has("dry-run") ? { refusal: null } : analyze(rows)),
    explain,
    book: () => book,
    lengths: (rows) => ({ boards: rectanglesIn(rows).map((board) => ({ length: stored.length(board) })) }),
    openings: (rows) => ({ boards: rectanglesIn(rows).map((board) => ({ openings: winsOf(board) })) }),
    puzzles(rows, parameters) {
      const all = positionsBelow(rows).filter((position) => stored.length(position) === Number(parameters.get("win-in")));
      const first = anyOf(all);
      return { positions: [first, anyOf(all.filter((position) => position !== first))].filter(Boolean) };
    },
  };

  return {
    box,
    isWhole: false,
    async ask(question) {
      const [command, query] = question.split("?");
      const parameters = new URLSearchParams(query);
      const [rows, ...layers] = parseBoard(parameters.get("position") ?? parameters.get("box") ?? "1");
      const reply = layers.length === 0 && fitsIn(rows, box) && routes[command]?.(rows, parameters);
      if (!reply) throw new Failure("limit");
      return reply;
    },
  };
}
