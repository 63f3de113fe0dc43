// A hint unfolds: the kind of shape to leave, then a picture of that shape, and then the square.

/** @import { Board } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Child } from "../parts/elements.js" */
/** @import { Analysis, Move } from "../solvers/questions.js" */

import { after, legalBites } from "../game/boards.js";
import { biteText, cellOf } from "../game/notation.js";
import { isWin, knownMoves } from "../game/opponent.js";
import { patternOf, wordsForLoss } from "../game/patterns.js";
import { PHRASES } from "../game/phrases.js";
import { boardOf } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { isPicturable, picture } from "../parts/picture.js";
import { counted, spokenValue } from "../parts/words.js";
import { rightBite } from "./right-bite.js";

/** The number of bites before the turn that it is for. Until the square is shown, a comma and the step follow. */
export const HINT_CHOICE = /^(\d+(,[12])?)?$/;
const HINT_STEPS = { none: 0, idea: 1, shape: 2, square: 3 };

/** @param {Page} page */
export function hintStep({ state: { game, choices } }) {
  const [at, step = HINT_STEPS.square] = choices.hint.split(",");
  return at === String(game.at) ? Number(step) : HINT_STEPS.none;
}

/** @param {Board} board */
const hasHintPicture = (board) => board.length === 1 && isPicturable(board);

/** @param {Page} page @param {boolean} mayBite @param {Analysis | undefined} analysis */
export function hintButton(page, mayBite, analysis) {
  const { game } = page.state;
  const step = hintStep(page);
  const next = step === HINT_STEPS.idea && !hasHintPicture(boardOf(game)) ? HINT_STEPS.square : step + 1;
  const hasMore = step === HINT_STEPS.none || (step < HINT_STEPS.square && (!analysis || knownMoves(analysis).length > 0));
  const unfold = () => page.choose({ hint: next < HINT_STEPS.square ? `${game.at},${next}` : String(game.at) });
  return button("Hint", mayBite && hasMore && unfold, { id: "hint" });
}

/** The win that is taught, once that is known, or else the slowest loss. @param {Page} page @param {Move[]} moves Best first. */
function moveToHint(page, moves) {
  if (!isWin(moves[0])) return moves[0];
  const right = rightBite(page, page.state.game.at);
  return moves.find(({ bite }) => String(bite) === String(right));
}

/** A shape with no rule has at least its size. @param {Board} board @param {Board} left */
function ideaText(board, left) {
  if (board.length === 1 && patternOf(left[0])) return `leave ${wordsForLoss(left[0]).name}. ${wordsForLoss(left[0]).idea}`;
  return `leave ${PHRASES.otherLoss}. You can do that by taking ${counted(legalBites(board).length - legalBites(left).length, "square")}.`;
}

/** @param {Child[]} children */
const hintNotice = (...children) => h("div", { id: "hint-text", class: "notice row", role: "status" }, children);

/** What is unfolded so far. @param {Page} page @param {Analysis | undefined} analysis @returns {{ notice?: Child, marked?: Move }} */
export function hintOf(page, analysis) {
  const step = hintStep(page);
  if (step === HINT_STEPS.none || !analysis) return {};
  const lost = "Hint: no bite wins against best play. Make the game last, and hope for a slip.";
  const unknown = "No hint: the board is too large to work out, and a short search found no win. Try any bite.";
  if (knownMoves(analysis).length === 0) return { notice: hintNotice(h("p", {}, analysis.outcome === "P" ? lost : unknown)) };
  const board = boardOf(page.state.game);
  const move = moveToHint(page, knownMoves(analysis));
  if (!move) return {};
  const left = after(board, cellOf(String(move.bite)));
  const isWhole = step === HINT_STEPS.square;
  const more = `Press Hint again to see the ${step === HINT_STEPS.idea && hasHintPicture(board) ? "shape" : "square"}.`;
  const notice = hintNotice(
    h("p", {},
      isWin(move) ? `Hint: ${ideaText(board, left)} ` : `${lost} `,
      isWhole ? h("b", {}, `${isWin(move) ? "" : "At best, "}${biteText(move.bite)} ${spokenValue(move)}.`) : h("span", { class: "quiet" }, more),
    ),
    step >= HINT_STEPS.shape && hasHintPicture(board) && picture(left[0], "Leave this"),
  );
  return { notice, marked: isWhole ? move : undefined };
}
