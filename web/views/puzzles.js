// New positions to practise on. None is the one that is on the board.

/** @import { Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Question } from "../solvers/questions.js" */

import { rectangle, rowsAfter } from "../game/boards.js";
import { cellOf, rowsText } from "../game/notation.js";
import { anyOf, knownMoves } from "../game/opponent.js";
import { newGame } from "../game/record.js";
import { TOO_LARGE, failureText } from "../parts/words.js";
import { analysisOf, anyPuzzles } from "../solvers/questions.js";

/** Short enough to see through. */
const SIDE_LENGTHS = ["3", "5", "7", "9"];

/** What it throws is fit to show. @template Value @param {Page} page @param {Question<Value>} question */
const fetchForForm = (page, question) =>
  page.replies.fetch(question).catch((failure) => {
    throw new Error(failureText(failure, TOO_LARGE));
  });

/** 6x7 has every length that is offered, and so has any box with 2x10 in it. @param {Page} page @param {string} length */
async function puzzlesOfLength(page, length) {
  const [short, long] = [page.solver.box.length, page.solver.box[0]].sort((first, second) => first - second);
  const box = short >= 6 && long >= 7 ? rectangle(6, 7) : rectangle(short, Math.min(long, 12));
  return (await fetchForForm(page, anyPuzzles(box, length))).positions;
}

/** @param {Page} page @param {string} goal */
export async function newPuzzle(page, goal) {
  const positions = await puzzlesOfLength(page, goal);
  const start = positions.map(rowsText).find((text) => text !== page.state.game.start);
  if (!start) throw new Error(`This page has no ${positions.length > 0 ? "other " : ""}position that is won in ${goal}. Choose another number.`);
  return newGame(start);
}

/** @param {Page} page @param {Rows} puzzle */
async function afterBestBite(page, puzzle) {
  const [best] = knownMoves(await fetchForForm(page, analysisOf(newGame(rowsText(puzzle)))));
  return rowsAfter(puzzle, cellOf(String(best.bite)));
}

/** As likely lost as won. @param {Page} page */
export async function newWonOrLost(page) {
  const isLost = anyOf([true, false]);
  // A small box lacks some lengths.
  for (const length of new Set([anyOf(SIDE_LENGTHS), ...SIDE_LENGTHS])) {
    for (const puzzle of await puzzlesOfLength(page, length)) {
      const start = rowsText(isLost ? await afterBestBite(page, puzzle) : puzzle);
      if (start !== page.state.game.start) return newGame(start);
    }
  }
  throw new Error("This page has too few shapes for that.");
}
