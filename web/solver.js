// What the page asks of a solver, and the one that asks the server. docs/server.md has the replies.

/** @import { Bite, Rows } from "./rules.js" */
/**
 * @template Choice
 * @typedef {{ bite: Choice, leaves: { outcome: "N" | "P", length: number | null } }} Move
 */
/**
 * @template [Choice=Bite]
 * @typedef {object} Analysis
 * @property {"N" | "P" | null} outcome
 * @property {number | null} length
 * @property {Choice[] | null} winning_moves
 * @property {Move<Choice>[] | null} moves
 * @property {Choice[] | null} line
 * @property {Record<string, string>} unknown
 * @property {{ wins: Move<Choice>[], open_ranges: { from: Bite, to: Bite }[] }} [search]
 */
/** @typedef {{ rules?: { returns_to: string, cases: string[] }[] | null, unknown: Record<string, string> }} Advice */
/** @typedef {Advice & { reason: string | null, leaves?: Advice }} Explanation */
/** @typedef {Analysis<string> & { number: string, primes: string[] }} Divisors */
/**
 * @typedef {object} Family
 * @property {number | null} start
 * @property {number[] | null} offsets
 * @property {[number, number][]} sporadic
 * @property {boolean} proved
 * @property {number | null} observed_to
 * @property {string | null} formula
 */
/**
 * @typedef {object} Solver
 * @property {Rows} box The largest rectangle that is quick to solve.
 * @property {(rows: Rows, signal: AbortSignal) => Promise<Analysis>} analyze
 * @property {(rows: Rows, signal: AbortSignal) => Promise<Explanation>} explain
 * @property {(box: Rows, by: string, signal: AbortSignal) => Promise<number[]>} map By rows, and then columns.
 * @property {(box: Rows, length: number, signal: AbortSignal) => Promise<Rows | undefined>} puzzle
 * @property {(arms: string, fixed: Rows, signal: AbortSignal) => Promise<Family>} family
 * @property {(number: string, taken: string[], signal: AbortSignal) => Promise<Divisors>} divisors
 */
/** @typedef {{ running: boolean, task: string, fraction: number }} Progress */

import { positionText, rectangle } from "./rules.js";

const MOST_REPLIES_KEPT = 200;
const PROGRESS_MILLISECONDS = 250;
const FAMILY_SECONDS = 5;

/** @param {string} url @param {AbortSignal} signal */
async function getJson(url, signal) {
  const response = await fetch(url, { signal }).catch(() => {
    signal.throwIfAborted();
    throw new Error("The server does not answer. Is chomp serve still running?");
  });
  const reply = await response.json().catch(() => ({ error: `the server refused that (${response.statusText})` }));
  signal.throwIfAborted();
  if (reply.error) throw new Error(`Not done: ${reply.error}.`);
  return reply;
}

/**
 * To abort a request closes its connection, which stops its solve.
 * @param {(job: string, progress: Progress | null) => void} report Gets null when the job ends.
 * @returns {Solver}
 */
export function serverSolver(report) {
  const kept = new Map();

  /** @param {string} command @param {Record<string, string>} parameters @param {AbortSignal} signal */
  async function ask(command, parameters, signal) {
    signal.throwIfAborted();
    const url = `api/${command}?${new URLSearchParams(parameters)}`;
    if (kept.has(url)) return kept.get(url);
    const job = Math.random().toString(36).slice(2);
    let isPending = true;
    const watch = async () => {
      if (!isPending) return;
      const progress = await getJson(`api/progress?job=${job}`, signal).catch(() => null);
      if (!isPending) return;
      report(job, progress);
      setTimeout(watch, PROGRESS_MILLISECONDS);
    };
    setTimeout(watch, PROGRESS_MILLISECONDS);
    try {
      const reply = await getJson(`${url}&job=${job}`, signal);
      if (kept.size >= MOST_REPLIES_KEPT) kept.delete(kept.keys().next().value);
      // What is unknown for lack of time may be known on another try.
      if (reply.outcome !== null && reply.moves !== null) kept.set(url, reply);
      return reply;
    } finally {
      isPending = false;
      report(job, null);
    }
  }

  return {
    box: rectangle(13, 13),
    analyze: (rows, signal) => ask("analyze", { position: positionText(rows) }, signal),
    explain: (rows, signal) => ask("explain", { position: positionText(rows) }, signal),
    async map(box, by, signal) {
      if (by !== "length" && by !== "openings") {
        /** @type {{ boards: (Record<string, number> & { chances: Record<string, number> })[] }} */
        const rated = await ask("rate", { box: `${box.length}x${box[0]}` }, signal);
        return rated.boards.map((board) => board.chances[by] ?? board[by]);
      }
      /** @type {{ boards: { length: number, openings: Bite[] }[] }} */
      const reply = await ask(by === "length" ? "lengths" : "openings", { box: `${box.length}x${box[0]}` }, signal);
      return reply.boards.map((board) => (by === "length" ? board.length : board.openings.length));
    },
    async puzzle(box, length, signal) {
      const seed = String(Math.floor(Math.random() * 1e9));
      return (await ask("puzzles", { box: positionText(box), "win-in": String(length), seed }, signal)).positions[0];
    },
    family: (arms, fixed, signal) =>
      ask("family", { [arms]: positionText(fixed) || "0", "time-limit": String(FAMILY_SECONDS) }, signal),
    divisors: (number, taken, signal) =>
      ask("divisors", taken.length > 0 ? { number, taken: taken.join(",") } : { number }, signal),
  };
}
