// The last lesson: the drill of a book, which wins its board against every defence.

/** @import { Cell, Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Book } from "../solvers/questions.js" */
/** @import { Coaching } from "./coach.js" */
/** @import { Lesson } from "./lessons.js" */

import { rowsAfter } from "../game/boards.js";
import { bookBite, drillBite, placeInBook } from "../game/drill.js";
import { cellOf, rowsText } from "../game/notation.js";
import { patternOf } from "../game/patterns.js";
import { boardOf, newGame, rewound, withMove } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { picture } from "../parts/picture.js";
import { analysisOf } from "../solvers/questions.js";
import { stepNotice } from "./coach.js";
import { comparedBites, takeBackNotice, winsAt } from "./slips.js";

const NO_TICK = "You slipped at the shape marked “again”, or on your way to it, so it has no tick now. Play on until you can press “Next game”, and earn it there.";

/** @param {Page} page @param {number} at */
const rowsAt = (page, at) => boardOf(rewound(page.state.game, at))[0];

/** @param {Page} page @param {Rows} shape */
const isLearnt = (page, shape) => page.progress.content.learnt.includes(String(shape));

/** The places in the book of the shapes that were missed in this game. @param {Page} page */
const missedPlaces = (page) => page.state.choices.missed.split(",").filter(Boolean).map(Number);

/** @param {Page} page @param {Rows} shape @param {boolean} hasTick */
const setTick = (page, shape, hasTick) =>
  page.progress.update(({ learnt }) => ({ learnt: [...learnt.filter((other) => other !== String(shape)), ...(hasTick ? [String(shape)] : [])] }));

/**
 * A bite that leaves the book is a miss only if it loses. That unlearns the shape that was wanted, or else the one that was left.
 * @param {Page} page @param {Book} book @param {string} move @param {Cell} expected
 */
async function leaveBook(page, book, move, expected) {
  const { game } = page.state;
  const analysis = await page.replies.fetch(analysisOf(game)).catch(() => undefined);
  if (page.state.game !== game) return;
  const missed = new Set(missedPlaces(page));
  if (analysis?.winning_moves?.map(String).includes(move) === false) {
    const wanted = placeInBook(book, rowsAfter(rowsAt(page, game.at), expected));
    const place = wanted >= 0 ? wanted : placeInBook(book, rowsAt(page, game.at - 1));
    setTick(page, book.lessons[place].position, false);
    missed.add(place);
  }
  page.change(withMove(game, move), { missed: [...missed].join(",") });
}

/** A shape is learnt when it is reached in a game in which it was not missed. @param {Page} page @param {Book} book @param {string} move */
function biteInDrill(page, book, move) {
  const { game } = page.state;
  const expected = bookBite(book, game, game.at);
  const left = rowsAfter(rowsAt(page, game.at), cellOf(move));
  const place = placeInBook(book, left);
  if (expected && place < 0 && !patternOf(left)) return leaveBook(page, book, move, expected);
  if (place >= 0 && !missedPlaces(page).includes(place)) setTick(page, book.lessons[place].position, true);
  page.change(withMove(game, move));
}

/** @param {Page} page @param {Book} book */
export const hasLearntAll = (page, book) => book.lessons.every(({ position }) => isLearnt(page, position));

/** With the reason for each tick that went, or did not come. @param {Page} page @param {Book} book */
export function bookShapes(page, book) {
  const kinds = book.lessons.map(({ position }, place) => (isLearnt(page, position) ? "learnt" : missedPlaces(page).includes(place) ? "again" : ""));
  const marks = { learnt: "✓ ", again: "again: ", "": "" };
  return h("div", { class: "lesson-step" },
    h("p", { id: "no-tick", role: "status" }, kinds.includes("again") && NO_TICK),
    h("div", { id: "shapes", class: "row shapes" },
      book.lessons.map(({ position }, place) => picture(position, marks[kinds[place]] + rowsText(position), kinds[place])),
    ),
  );
}

/** @param {Page} page @param {Book} book @param {Lesson} lesson */
function drillStep(page, book, lesson) {
  const { game } = page.state;
  let at = 0;
  while (at < game.at && placeInBook(book, rowsAt(page, at + 1)) >= 0) at += 2;
  if (at >= game.at) return stepNotice(lesson.later ?? "");
  const pattern = patternOf(rowsAt(page, at + 1));
  if (!pattern) {
    const text = h("p", {}, h("b", {}, "That wins too, but is not one of these shapes."));
    return winsAt(page, at) && takeBackNotice(page, at, "detour", text, comparedBites(page, at, bookBite(book, game, at)));
  }
  const left = book.lessons.filter(({ position }) => !isLearnt(page, position)).length;
  const standing = left > 0 ? `Shapes still to find: ${left}.` : "You have found every shape: they win 4x7 against every defence.";
  return stepNotice(
    `You left ${pattern.name}, and know the way from there. ${standing}`,
    button("Next game", () => page.change(newGame(lesson.board), { missed: "" }), { id: "next-game", class: "main" }),
  );
}

/** @param {Page} page @param {Book} book @param {Lesson} lesson @param {Coaching} plain Of any lesson. @returns {Coaching} */
export function coachDrill(page, book, lesson, plain) {
  const { game } = page.state;
  const rows = rowsAt(page, game.at);
  /** @param {Rows} shape */
  const isWanted = (shape) => !isLearnt(page, shape) && !missedPlaces(page).includes(placeInBook(book, shape));
  return {
    ...(plain.isSlip || game.at === 0 ? plain : { step: drillStep(page, book, lesson) }),
    bite: (move) => biteInDrill(page, book, move),
    defend: placeInBook(book, rows) >= 0 ? () => String(drillBite(book, rows, isWanted)) : undefined,
  };
}
