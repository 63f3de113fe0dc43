// The last lesson: the drill of a book, which wins its board against every defence.

/** @import { Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Book } from "../solvers/questions.js" */
/** @import { Coaching } from "./coach.js" */
/** @import { Lesson } from "./lessons.js" */

import { rowsAfter } from "../game/boards.js";
import { bookReplies, drillBite, placeInBook } from "../game/drill.js";
import { cellOf, rowsText } from "../game/notation.js";
import { patternOf } from "../game/patterns.js";
import { boardOf, newGame, rewound, withMove } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { picture } from "../parts/picture.js";
import { stepNotice } from "./coach.js";
import { slipNotice } from "./slips.js";

/** @param {Page} page @param {number} at */
const rowsAt = (page, at) => boardOf(rewound(page.state.game, at))[0];

/** @param {Page} page @param {Rows} shape */
const isLearnt = (page, shape) => page.progress.content.learnt.includes(String(shape));

/** The book's bite at a turn of the learner's, while the game is in the book. @param {Page} page @param {Book} book @param {number} at */
function bookBite(page, book, at) {
  if (at === 0) return book.opening;
  return bookReplies(book, rowsAt(page, at - 1)).find(({ bite }) => String(bite) === page.state.game.moves[at - 1])?.reply;
}

/** @param {Book} book @param {Rows} rows */
const isRight = (book, rows) => placeInBook(book, rows) >= 0 || Boolean(patternOf(rows));

/**
 * A shape is learnt when it is reached in a game in which it was not missed. A miss unlearns the shape that was wanted, or
 * else the one that was left.
 * @param {Page} page @param {Book} book @param {string} move
 */
function answer(page, book, move) {
  const { game, choices } = page.state;
  const rows = rowsAt(page, game.at);
  const expected = bookBite(page, book, game.at);
  const left = rowsAfter(rows, cellOf(move));
  const isMiss = expected && !isRight(book, left);
  const shapes = isMiss ? [rowsAfter(rows, expected), rowsAt(page, game.at - 1)] : [left];
  const place = shapes.map((shape) => placeInBook(book, shape)).find((found) => found >= 0);
  const missed = choices.missed.split(",").filter(Boolean);
  if (place !== undefined && (isMiss || !missed.includes(String(place)))) {
    const name = String(book.lessons[place].position);
    page.progress.update(({ learnt }) => ({ learnt: [...learnt.filter((other) => other !== name), ...(isMiss ? [] : [name])] }));
    if (isMiss) missed.push(String(place));
  }
  page.change(withMove(game, move), { missed: [...new Set(missed)].join(",") });
}

/** @param {Page} page @param {Book} book */
export const hasLearntAll = (page, book) => book.lessons.every(({ position }) => isLearnt(page, position));

/** @param {Page} page @param {Book} book */
export const bookShapes = (page, book) =>
  h("div", { id: "shapes", class: "row shapes" },
    book.lessons.map(({ position }) => picture(position, `${isLearnt(page, position) ? "✓ " : ""}${rowsText(position)}`, isLearnt(page, position) ? "learnt" : "")),
  );

/** @param {Page} page @param {Book} book @param {Lesson} lesson @param {Coaching} plain Of any lesson. @returns {Coaching} */
export function coachDrill(page, book, lesson, plain) {
  const { game, choices } = page.state;
  const rows = rowsAt(page, game.at);
  /** @param {Rows} shape */
  const isWanted = (shape) => !isLearnt(page, shape) && !choices.missed.split(",").includes(String(placeInBook(book, shape)));
  const moves = {
    bite: (/** @type {string} */ move) => answer(page, book, move),
    defend: placeInBook(book, rows) >= 0 ? () => String(drillBite(book, rows, isWanted)) : undefined,
  };
  let at = 0;
  while (at < game.at && placeInBook(book, rowsAt(page, at + 1)) >= 0) at += 2;
  if (at >= game.at) return { ...moves, step: stepNotice(h("p", {}, game.at === 0 ? lesson.start : lesson.later)) };
  const right = bookBite(page, book, at);
  const pattern = patternOf(rowsAt(page, at + 1));
  if (!pattern && right) return { ...moves, step: slipNotice(page, at, right, "leave one of the shapes of this lesson"), isSlip: true };
  if (plain.isSlip) return { ...plain, ...moves };
  const left = book.lessons.filter(({ position }) => !isLearnt(page, position)).length;
  const standing = left > 0 ? `Shapes still to find: ${left}.` : "You have found every shape: they win 4x7 against every defence.";
  return {
    ...moves,
    step: stepNotice(
      h("p", {}, `You reached ${pattern?.name}, and know the way from there. ${standing}`),
      button("Next game", () => page.change(newGame(lesson.board), { missed: "" }), { id: "next-game", class: "main" }),
    ),
  };
}
