// The card that says who wins the position on the board, and draws how.

/** @import { Board, Cell } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Child } from "../parts/elements.js" */
/** @import { Explanation } from "../solvers/questions.js" */
/** @typedef {{ bite: Cell, reply: Cell }} Exchange */

import { after } from "../game/boards.js";
import { cellOf } from "../game/notation.js";
import { goSecondText, lossAfter, winningReplyText } from "../game/reasons.js";
import { boardOf } from "../game/record.js";
import { card, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { bitePicture, isPicturable } from "../parts/picture.js";
import { TOO_LARGE } from "../parts/words.js";
import { explanationOf } from "../solvers/questions.js";
import { winningPicture } from "./coach.js";
import { analysisAt, rightBite } from "./right-bite.js";

const PICTURE_KEY = "In each picture the dot is the bite, and the pale squares go with it.";

/** @param {Board} board @param {Exchange} exchange */
export const replyPicture = (board, { bite, reply }) => bitePicture(board, [bite, reply], winningReplyText(board, bite, reply));

/** Three from all over the shape, and the rest on request. @param {Board} loss @param {Exchange[]} exchanges */
function replyPictures(loss, exchanges) {
  const first = new Set([3, 2, 1].map((thirds) => exchanges[Math.ceil((exchanges.length * thirds) / 3) - 1]).filter(Boolean));
  const rest = exchanges.filter((exchange) => !first.has(exchange));
  /** @param {Exchange[]} some */
  const pictures = (some) => h("div", { class: "worked" }, some.map((exchange) => replyPicture(loss, exchange)));
  // With a new id, it is folded again for each shape.
  const more = rest.length > 0 && h("details", { id: `replies-${loss[0].join("-")}` }, h("summary", {}, `Show the other replies (${rest.length})`), pictures(rest));
  return [pictures([...first]), more];
}

/** @param {Board} board @param {Cell | undefined} bite The win, unless the board is lost. @param {Exchange[]} exchanges From the lost shape. */
function drawnExplanation(board, bite, exchanges) {
  const loss = bite ? after(board, bite) : board;
  const key = PICTURE_KEY + (board.length > 1 ? " The layers lie side by side." : "");
  return [
    (bite || exchanges.length > 0) && isPicturable(board) && h("p", { class: "quiet" }, key),
    bite && winningPicture(board, bite),
    h("p", {}, `${bite ? "That shape is lost for your opponent." : goSecondText(board)} ${lossAfter(loss).idea}`),
    ...replyPictures(loss, exchanges),
  ];
}

/** @param {Explanation} explanation */
function writtenExplanation(explanation) {
  const [reason, ...asides] = explanation.reason?.split("\n") ?? [];
  const { rules } = explanation.leaves ?? explanation;
  const items = rules?.map((rule) => h("li", {}, h("b", {}, `To ${rule.returns_to}: `), `${rule.cases.join("; ")}.`)) ?? [];
  return [
    h("p", {}, reason),
    !rules && h("p", {}, TOO_LARGE),
    ...(items.length > 0 ? [h("p", {}, "The winner answers every bite so:"), h("ul", {}, items)] : []),
    ...asides.map((aside) => h("p", {}, aside)),
  ];
}

/** @param {Explanation["outcome"] | undefined} outcome @param {(Child | Child[])[]} children */
const titledCard = (outcome, ...children) =>
  card("explanation", outcome ? { N: "How to win this position", P: "Why the player to move loses" }[outcome] : "Who wins this position?", ...children);

/** `explain` takes no pile, so the line of best play gives an example. @param {Page} page */
function pileCard(page) {
  const { game } = page.state;
  const { value } = analysisAt(page, game.at);
  const win = rightBite(page, game.at);
  if (!win && value?.outcome !== "P") return titledCard(value?.outcome, value && h("p", {}, TOO_LARGE));
  const line = value?.line?.map((move) => cellOf(String(move))) ?? [];
  const [bite, reply] = !win ? line : String(line[0]) === String(win) ? line.slice(1) : [];
  return titledCard(value?.outcome, drawnExplanation(boardOf(game), win, reply ? [{ bite, reply }] : []));
}

/** @param {Page} page */
export function explanationCard(page) {
  const { game } = page.state;
  const board = boardOf(game);
  if (board.length > 1) return pileCard(page);
  const { value, failure } = page.replies.to(explanationOf(board[0]));
  if (!value) return titledCard(undefined, trouble(page, failure, TOO_LARGE));
  const { replies } = value.leaves ?? value;
  if (!replies || !isPicturable(board)) return titledCard(value.outcome, writtenExplanation(value));
  if (!value.bite) return titledCard(value.outcome, drawnExplanation(board, undefined, replies));
  // After a lost position, it keeps to the reply that the card for that one gave.
  const bite = rightBite(page, game.at) ?? value.bite;
  const next = String(bite) === String(value.bite) ? replies : page.replies.to(explanationOf(after(board, bite)[0])).value?.replies;
  return titledCard(value.outcome, drawnExplanation(board, bite, next ?? []));
}
