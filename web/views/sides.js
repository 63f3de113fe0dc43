// “First or second?”: the learner says who wins a shape, and then sees why.

/** @import { Page } from "../page.js" */
/** @import { Choices } from "../state/address.js" */

import { goFirstText, goSecondText, lossAfter } from "../game/reasons.js";
import { boardOf } from "../game/record.js";
import { bar } from "../parts/bar.js";
import { button, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { form } from "../parts/forms.js";
import { bitePicture } from "../parts/picture.js";
import { TOO_LARGE } from "../parts/words.js";
import { Failure, explanationOf } from "../solvers/questions.js";
import { stepNotice } from "./coach.js";
import { replyPicture } from "./explanation.js";
import { newWonOrLost } from "./puzzles.js";
import { analysisAt, rightBite } from "./right-bite.js";

/** The question is not put, is open, or has the learner's answer. */
export const SIDES = ["", "ask", "first", "second"];

/** @param {Page} page @param {Choices} reset */
const askSide = async (page, reset = {}) => page.go("learn", { game: await newWonOrLost(page), choices: { ...reset, side: "ask" } });

/** @param {Page} page @param {Choices} reset The choices that a new shape ends. */
export const sidesForm = (page, reset) =>
  form(page, { id: "side-form", fields: [], action: "First or second?", help: "See a shape, and say who wins it.", submit: () => askSide(page, reset) });

/** @param {Page} page */
function whyFirst(page) {
  const board = boardOf(page.state.game);
  const right = rightBite(page, 0);
  return right && stepNotice(goFirstText(board, right), bitePicture(board, [right], lossAfter(board, right).idea));
}

/** @param {Page} page */
function whySecond(page) {
  const board = boardOf(page.state.game);
  const example = page.replies.to(explanationOf(board[0])).value?.replies?.at(-1);
  return stepNotice(`${goSecondText(board)} ${lossAfter(board).idea}`, example && replyPicture(board, example));
}

/** @param {Page} page */
export function drawSides(page) {
  const { side } = page.state.choices;
  const { value, failure } = analysisAt(page, 0);
  const winner = side !== "ask" && value?.outcome && (value.outcome === "N" ? "first" : "second");
  const answers = ["first", "second"].map((one) => button(`Go ${one}`, () => page.choose({ side: one }), { id: `go-${one}`, class: "main" }));
  return {
    board: bar(page, {}),
    status: winner ? `${side === winner ? "Right!" : "Not this time."} The ${winner} player can win.` : "You want to win. Do you go first or second?",
    words: [
      trouble(page, value && !value.outcome ? new Failure("limit") : failure, TOO_LARGE),
      winner ? (winner === "first" ? whyFirst : whySecond)(page) : h("div", { id: "sides", class: "row" }, answers),
      winner && form(page, { id: "next-shape", fields: [], action: "Next shape", submit: () => askSide(page) }),
    ],
    cards: [null, null],
  };
}
