// Which of several winning bites to teach: the one that `explain` and the printed book give.

/** @import { Cell } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Book, Explanation } from "../solvers/questions.js" */
/** @import { Answer } from "../solvers/replies.js" */

import { bookBite } from "../game/drill.js";
import { cellOf } from "../game/notation.js";
import { isWin, knownMoves } from "../game/opponent.js";
import { boardOf, rewound } from "../game/record.js";
import { analysisOf, bookOf, explanationOf } from "../solvers/questions.js";
import { LESSONS } from "./lessons.js";

/** @param {Page} page @param {number} at The number of bites played. */
export const analysisAt = (page, at) => page.replies.to(analysisOf(rewound(page.state.game, at)));

/** The book of the last lesson, while that is open. @param {Page} page @returns {Answer<Book> | undefined} */
export function lessonBook(page) {
  const { game, choices } = page.state;
  if (choices.lesson === "book" && game.start === LESSONS.get("book")?.board) return page.replies.to(bookOf(game.start));
}

/** @param {Answer<unknown>} answer */
const isUnanswered = ({ value, failure }) => !value && !failure;

/** Null if `explain` names none, and undefined until it has replied. @param {Page} page @param {number} at */
function explainedBite(page, at) {
  const { game } = page.state;
  const earlier = at > 0 ? analysisAt(page, at - 1) : undefined;
  if (earlier && isUnanswered(earlier)) return undefined;
  const isReply = earlier?.value?.outcome === "P";
  /** @type {Answer<Explanation>} */
  const answer = page.replies.to(explanationOf(boardOf(rewound(game, isReply ? at - 1 : at))[0]));
  if (isUnanswered(answer)) return undefined;
  return (isReply ? answer.value?.replies?.find(({ bite }) => String(bite) === game.moves[at - 1])?.reply : answer.value?.bite) ?? null;
}

/** After so many bites. There is none in a lost position, nor until the solver has replied. @param {Page} page @param {number} at @returns {Cell | undefined} */
export function rightBite(page, at) {
  const { game, choices } = page.state;
  const book = lessonBook(page)?.value;
  const booked = book && bookBite(book, game, at);
  if (booked) return booked;
  const wins = knownMoves(analysisAt(page, at).value).filter(isWin);
  // A slower win is no slip in a puzzle, but it is no answer to it either.
  const inTime = wins.filter(({ leaves }) => at + (leaves.length ?? Infinity) < Number(choices.goal));
  const bites = (inTime.length > 0 ? inTime : wins).map(({ bite }) => cellOf(String(bite)));
  if (bites.length < 2 || boardOf(game).length > 1) return bites[0];
  const explained = explainedBite(page, at);
  return explained === undefined ? undefined : (bites.find((bite) => String(bite) === String(explained)) ?? bites[0]);
}
