// What the page asks, and what comes back. A question is a route of docs/reference/server.md, whichever solver answers it.

/** @import { Cell, Rows } from "../game/boards.js" */
/** @import { Game } from "../game/record.js" */
/** @typedef {{ task: string, fraction: number }} Progress */
/**
 * @typedef {object} Solver
 * @property {Rows} box The largest rectangle that is quick to solve.
 * @property {boolean} isWhole Whether it knows more than the lengths of that box.
 * @property {(question: string, signal: AbortSignal, report: (progress: Progress) => void) => Promise<object>} ask Throws a Failure.
 */
/** @template Reply @typedef {string & { reply?: Reply }} Question Such as "analyze?position=4x7". */
/** @typedef {{ bite: Cell | string, leaves: { outcome: "N" | "P", length: number | null } }} Move */
/**
 * @typedef {object} Analysis
 * @property {"N" | "P" | null} outcome
 * @property {number | null} length
 * @property {(Cell | string)[] | null} winning_moves
 * @property {Move[] | null} moves
 * @property {(Cell | string)[] | null} line
 * @property {{ wins: Move[], open_ranges: { from: Cell, to: Cell }[] }} [search]
 */
/**
 * @typedef {object} Advice How to win against a lost position.
 * @property {{ returns_to: string, cases: string[] }[] | null} [rules]
 * @property {{ bite: Cell, reply: Cell, reason: string }[] | null} [replies]
 */
/** @typedef {Advice & { outcome: "N" | "P" | null, reason: string | null, bite?: Cell | null, leaves?: Advice | null }} Explanation */
/** @typedef {{ bite: Cell, reply: Cell, lesson: number | null, only: boolean }} BookReply */
/** @typedef {{ opening: Cell, lessons: { position: Rows, replies: BookReply[] }[] }} Book */
/** @typedef {{ length: number, openings: Cell[], book: number, only_bites: number, chances: Record<string, number> }} Rated In part. */
/**
 * @typedef {object} Family
 * @property {number | null} start
 * @property {number[] | null} offsets
 * @property {[number, number][]} sporadic
 * @property {boolean} proved
 * @property {number | null} observed_to
 * @property {string | null} formula
 */

import { boxText, rowsText } from "../game/notation.js";
import { boardOf, played } from "../game/record.js";

/** The most that a player waits for the computer's move, a hint or a family. */
export const THINKING_SECONDS = 5;
const PROMPT = { "time-limit": THINKING_SECONDS };

export class Failure extends Error {
  /** @param {"input" | "limit" | "unreachable" | "cancelled"} kind @param {string} message */
  constructor(kind, message = "") {
    super(message);
    this.kind = kind;
  }

  /** @param {number} status Of HTTP. @param {string} message */
  static ofStatus(status, message) {
    return new Failure(status === 400 ? "input" : [414, 422, 431].includes(status) ? "limit" : "unreachable", message);
  }
}

/** @param {string} command @param {Record<string, string | number | string[]>} parameters A list repeats its name. */
function route(command, parameters) {
  const pairs = Object.entries(parameters).flatMap(([name, values]) => [values].flat().map((value) => [name, String(value)]));
  return `${command}?${new URLSearchParams(pairs)}`;
}

/**
 * How a game is put to the solver.
 * @typedef {(game: Game, parameters: Record<string, string | number>) => string} Subject
 */

/** A flat board goes by its rows, so that all the ways to it share one reply. @type {Subject} */
export function onBoard(game, parameters) {
  const board = boardOf(game);
  return route("analyze", { ...(board.length > 1 ? { position: game.start, bite: played(game) } : { position: rowsText(board[0]) }), ...parameters });
}

/** @type {Subject} */
export const onDivisors = (game, parameters) => route("divisors", { number: game.start, taken: played(game), ...parameters });

/** With all the time that the solver allows. @param {Game} game @returns {Question<Analysis>} */
export const fullAnalysisOf = (game) => onBoard(game, {});

/** @param {Game} game @param {Subject} subject @returns {Question<Analysis>} */
export const analysisOf = (game, subject = onBoard) => subject(game, PROMPT);

/** Whether the computer can play it perfectly. @param {Game} game @param {Subject} subject @returns {Question<{ refusal: string | null }>} */
export const costOf = (game, subject) => subject(game, { ...PROMPT, "outcome-only": 1, "dry-run": 1 });

/** With so little memory, no long solve starts. @param {string} number @returns {Question<{ number: string, primes: string[] }>} */
export const factorsOf = (number) => route("divisors", { number, "outcome-only": 1, "no-moves": 1, memory: "1M" });

/** @param {Rows} rows @returns {Question<Explanation>} */
export const explanationOf = (rows) => route("explain", { position: rowsText(rows) });

/** @param {string} board @returns {Question<Book>} */
export const bookOf = (board) => route("book", { position: board, replies: 1 });

/** @param {Rows} box @param {string} command @returns {Question<{ boards: Rated[] }>} By rows, and then columns. */
export const mapOf = (box, command) => route(command, { box: boxText(box) });

/** Two, so that one is new. @param {Rows} box @param {string} length @returns {Question<{ positions: Rows[] }>} */
export const anyPuzzles = (box, length) =>
  route("puzzles", { box: boxText(box), "win-in": length, count: 2, seed: Math.floor(Math.random() * 1e9) });

/** @param {string} arms @param {Rows} fixed @returns {Question<Family>} */
export const familyOf = (arms, fixed) => route("family", { [arms]: rowsText(fixed) || "0", ...PROMPT });
