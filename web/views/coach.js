// A lesson or a puzzle, turn by turn. The learner moves first, against perfect defence.

/** @import { Board, Cell } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Child } from "../parts/elements.js" */
/** @import { Lesson } from "./lessons.js" */
/**
 * @typedef {object} Coaching
 * @property {Child} step What to do now.
 * @property {boolean} [isSlip]
 * @property {(move: string) => void} [bite] In place of a plain bite by the learner.
 * @property {() => string} [defend] In place of the perfect defence.
 */

import { isOver, rowsAfter } from "../game/boards.js";
import { biteText, cellOf } from "../game/notation.js";
import { winningBiteText } from "../game/reasons.js";
import { boardOf, farCorner, rewound } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { bitePicture, picture } from "../parts/picture.js";
import { LESSONS } from "./lessons.js";
import { analysisAt, rightBite } from "./right-bite.js";
import { isSlipAt, slipNotice } from "./slips.js";

/** @param {string} text @param {Child[]} children */
export const stepNotice = (text, ...children) => h("div", { id: "step", class: "lesson-step" }, h("p", {}, text), children);

/** @param {Board} board @param {Cell} bite */
export const winningPicture = (board, bite) => bitePicture(board, [bite], winningBiteText(board, bite));

/** The number of bites before the learner's first slip. @param {Page} page */
function firstSlip(page) {
  for (let at = 0; at < page.state.game.at; at += 2) {
    if (isSlipAt(page, at)) return at;
  }
}

/** The steps from the nibble to the theft, if the game is at one. @param {Page} page @param {Lesson} lesson */
function stealingStep(page, lesson) {
  const { game } = page.state;
  const board = boardOf(rewound(game, 0));
  const nibble = cellOf(farCorner(game));
  const [first, reply] = game.moves;
  const hasNibbled = first === String(nibble);
  if (game.at === 0 && !(hasNibbled && reply)) return stepNotice(lesson.start, bitePicture(board, [nibble], ""));
  if (!hasNibbled || game.at > 2) return null;
  if (game.at === 1) return stepNotice("Watch the reply.");
  // An address may hold any reply.
  if (analysisAt(page, 0).value?.winning_moves?.map(String).includes(reply) === false) return null;
  if (game.at === 0) return stepNotice(`Now steal it: bite ${biteText(reply)} yourself.`, winningPicture(board, cellOf(reply)));
  return stepNotice(
    `${biteText(reply)} wins for the computer. But it would have taken your corner anyway, so you could have played it first.`,
    bitePicture(board, [nibble, cellOf(reply)], ""),
    button("Go back and steal it", () => page.change(rewound(game, 0)), { id: "steal", class: "main" }),
  );
}

/** The first bite is shown, and the later ones are for the learner to find. @param {Page} page @param {Lesson} lesson */
function lessonStep(page, lesson) {
  const { game } = page.state;
  const board = boardOf(game);
  const right = game.at % 2 === 0 ? rightBite(page, game.at) : undefined;
  if (game.at === 0) return stepNotice(lesson.start, right && winningPicture(board, right));
  // With a new id, it is folded again at each turn.
  const answer = right && h("details", { id: `answer-${game.at}` }, h("summary", {}, "Show me the bite"), winningPicture(board, right));
  if (lesson.later) return stepNotice(lesson.later, answer);
  return right && stepNotice("Find the bite that leaves this trap for the computer.", picture(rowsAfter(board[0], right), ""), answer);
}

/** @param {Page} page @returns {Coaching} */
export function coach(page) {
  const { game, choices } = page.state;
  const lesson = LESSONS.get(choices.lesson);
  const stealing = lesson && choices.lesson === "stealing" && stealingStep(page, lesson);
  if (stealing) return { step: stealing };
  const slip = firstSlip(page);
  if (slip !== undefined) return { step: slipNotice(page, slip), isSlip: true };
  if (isOver(boardOf(game))) return { step: null };
  return { step: lesson ? lessonStep(page, lesson) : stepNotice("The count includes the computer's bites. It holds out as long as it can.") };
}
