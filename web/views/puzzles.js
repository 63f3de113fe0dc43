// New positions to practise on. None is the one that is on the board.

/** @import { Page } from "../page.js" */
/** @import { Question } from "../solvers/questions.js" */

import { rectangle } from "../game/boards.js";
import { rowsText } from "../game/notation.js";
import { newGame } from "../game/record.js";
import { TOO_LARGE, failureText } from "../parts/words.js";
import { anyPuzzles } from "../solvers/questions.js";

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
