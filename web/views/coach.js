// A lesson or a puzzle, turn by turn. The learner moves first, against perfect defence.

/** @import { Page } from "../page.js" */
/** @import { Child } from "../parts/elements.js" */
/**
 * @typedef {object} Coaching
 * @property {Child} step What to do now.
 * @property {boolean} [isSlip]
 * @property {(move: string) => void} [bite] In place of a plain bite by the learner.
 * @property {() => string} [defend] In place of the perfect defence.
 */

import { isOver, rowsAfter } from "../game/boards.js";
import { biteText, cellOf, rowsText } from "../game/notation.js";
import { boardOf, farCorner, rewound } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { picture } from "../parts/picture.js";
import { analysisOf } from "../solvers/questions.js";
import { LESSONS } from "./lessons.js";
import { rightBite, slipAt, slipNotice } from "./slips.js";

/** @param {Child[]} children */
export const stepNotice = (...children) => h("div", { id: "step", class: "row shapes" }, children);

/** The learner's first bite that gave a win away. @param {Page} page */
function firstSlip(page) {
  const { game } = page.state;
  for (let at = 0; at < game.at; at += 2) {
    const moves = page.replies.to(analysisOf(rewound(game, at))).value?.moves;
    const slip = moves && slipAt(game, at, moves);
    if (slip) return slip;
  }
}

/** The steps from the nibble to the theft, if the game is at one. @param {Page} page */
function stealingStep(page) {
  const { game } = page.state;
  const [nibble, reply] = game.moves;
  if (nibble !== farCorner(game) || game.at > 2) return null;
  if (game.at === 1 || !reply) return stepNotice(h("p", {}, "Watch the reply."));
  if (game.at === 0) return stepNotice(h("p", {}, `Now steal it: bite ${biteText(reply)} yourself.`));
  return stepNotice(
    h("p", {}, `${biteText(reply)} wins for the computer. But it would have taken your corner anyway, so you could have played it first.`),
    button("Go back and steal it", () => page.change(rewound(game, 0)), { id: "steal", class: "main" }),
  );
}

/** @param {Page} page */
function shapeToLeave(page) {
  const board = boardOf(page.state.game);
  const moves = page.replies.to(analysisOf(page.state.game)).value?.moves;
  const left = moves && rowsAfter(board[0], cellOf(String(rightBite(board, moves).bite)));
  return stepNotice(h("p", {}, "Keep handing the computer lost shapes. Find the bite that leaves this one."), left && picture(left, rowsText(left)));
}

/** @param {Page} page @returns {Coaching} */
export function coach(page) {
  const { game, choices } = page.state;
  const lesson = LESSONS.get(choices.lesson);
  const stealing = choices.lesson === "stealing" && stealingStep(page);
  if (stealing) return { step: stealing };
  const slip = firstSlip(page);
  if (slip) return { step: slipNotice(page, slip.at, slip.best.bite, "leave a shape from which every bite loses"), isSlip: true };
  if (isOver(boardOf(game))) return { step: null };
  if (!lesson) return { step: stepNotice(h("p", {}, "The count includes the computer's bites. It holds out as long as it can.")) };
  const text = game.at === 0 ? lesson.start : lesson.later;
  return { step: text ? stepNotice(h("p", {}, text)) : game.at % 2 === 0 && shapeToLeave(page) };
}
