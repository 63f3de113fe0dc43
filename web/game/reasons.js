// Why a bite wins, in one sentence. Each takes its words from the shape that is left, so it says nothing else of the position.

/** @import { Board, Cell } from "./boards.js" */

import { after } from "./boards.js";
import { biteText } from "./notation.js";
import { wordsForLoss } from "./patterns.js";
import { PHRASES, filledIn } from "./phrases.js";

/** The name and the idea of the lost shape that the bites leave. @param {Board} board @param {Cell[]} bites */
export function lossAfter(board, ...bites) {
  const [rows, second = []] = bites.reduce(after, board);
  // No pattern fits a pile of several layers.
  return wordsForLoss(second.length > 0 ? [] : rows);
}

/** @param {Board} board @param {Cell} bite It wins. */
export const winningBiteText = (board, bite) => filledIn(PHRASES.winningBite, biteText(bite), lossAfter(board, bite).name);

/** @param {Board} board It is lost. @param {Cell} bite @param {Cell} reply It wins. */
export const winningReplyText = (board, bite, reply) =>
  filledIn(PHRASES.winningReply, biteText(bite), biteText(reply), lossAfter(board, bite, reply).name);

/** @param {Board} board @param {Cell} bite It wins. */
export const goFirstText = (board, bite) => filledIn(PHRASES.goFirst, biteText(bite), lossAfter(board, bite).name);

/** @param {Board} board It is lost. */
export const goSecondText = (board) => filledIn(PHRASES.goSecond, lossAfter(board).name);

/** A name fits only lost shapes, so no bite that loses keeps the rule. @param {Board} board @param {Cell} taken It loses. @param {Cell} right */
export const brokenRuleText = (board, taken, right) => `Your bite ${biteText(taken)} broke this rule: leave ${lossAfter(board, right).name}.`;
