/** @import { Page, View } from "../page.js" */
/** @import { Analysis } from "../solvers/questions.js" */

import { isOver, legalBites, rectangle } from "../game/boards.js";
import { biteText, rowsText } from "../game/notation.js";
import { isWin, knownMoves } from "../game/opponent.js";
import { boardOf, farCorner } from "../game/record.js";
import { bar } from "../parts/bar.js";
import { button, checkbox, gameButtons, shelfCard, trouble } from "../parts/controls.js";
import { boardForm } from "../parts/forms.js";
import { TOO_LARGE, rulesOf, spokenValue } from "../parts/words.js";
import { Failure, analysisOf, onBoard } from "../solvers/questions.js";
import { BITES } from "../state/address.js";
import { MATCH_CHOICES, guessWarning, isComputersTurn, letComputerMove, makeMove, matchStatus, playerFields } from "./match.js";
import { recordCard } from "./review.js";

/** @param {Analysis} analysis */
function hintText(analysis) {
  const [best] = knownMoves(analysis);
  if (!best) return "No hint: the board is too large to work out, and a short search found no win. Try any bite.";
  const value = `${biteText(best.bite)} ${spokenValue(best)}`;
  return isWin(best) ? `Hint: ${value}.` : `Hint: no bite beats best play. At best, ${value}.`;
}

/** @param {Page} page */
function drawPlay(page) {
  const { game, choices } = page.state;
  const board = boardOf(game);
  const mayBite = !isOver(board) && !isComputersTurn(choices, game.at);
  const stall = isOver(board) || mayBite ? undefined : letComputerMove(page, onBoard, () => legalBites(board).map(String));
  // A hint is for one turn, which it names.
  const wantsHint = choices.hint === String(game.at);
  const { value, failure } = mayBite && (choices.values || wantsHint) ? page.replies.to(analysisOf(game)) : {};
  const isUnsolved = choices.values && value && !value.moves;
  return {
    rules: rulesOf(board),
    board: bar(page, {
      bite: mayBite ? (move) => makeMove(page, move) : undefined,
      ...(choices.values ? { analysis: value } : { marked: knownMoves(value).slice(0, 1) }),
    }),
    status: wantsHint && value ? hintText(value) : matchStatus(page, { verb: "bit", textOf: biteText, ending: isOver(board) && "Only the poison is left." }),
    words: [
      !isOver(board) && guessWarning(page, onBoard, () => farCorner(game)),
      trouble(page, isUnsolved ? new Failure("limit") : (failure ?? stall), TOO_LARGE),
      gameButtons(
        page,
        [button("Hint", mayBite && (() => page.choose({ hint: String(game.at) })), { id: "hint" }), checkbox(page, "values", "Show values")],
        (at) => isComputersTurn(choices, at),
      ),
    ],
    cards: [isOver(board) && recordCard(page), boardForm(page, "Start", playerFields(page), { guessed: "", hint: "" }), !isOver(board) && recordCard(page), shelfCard(page)],
  };
}

/** @type {View} */
export const playView = {
  name: "play",
  title: "Play",
  notation: BITES,
  choices: { ...MATCH_CHOICES, hint: /^\d*$/ },
  usualStart: (box) => rowsText(rectangle(Math.min(6, box.length), Math.min(7, box[0]))),
  draw: drawPlay,
};
