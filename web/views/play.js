/** @import { Page, View } from "../page.js" */

import { isOver, legalBites, rectangle } from "../game/boards.js";
import { biteText, rowsText } from "../game/notation.js";
import { boardOf, farCorner } from "../game/record.js";
import { bar } from "../parts/bar.js";
import { checkbox, gameButtons, shelfCard, trouble } from "../parts/controls.js";
import { boardForm } from "../parts/forms.js";
import { TOO_LARGE, rulesOf } from "../parts/words.js";
import { Failure, analysisOf, onBoard } from "../solvers/questions.js";
import { BITES } from "../state/address.js";
import { gameFileCard } from "./game-file.js";
import { HINT_CHOICE, hintButton, hintOf, hintStep } from "./hint.js";
import { MATCH_CHOICES, guessWarning, isComputersTurn, letComputerMove, makeMove, matchStatus, playerFields } from "./match.js";
import { recordCard } from "./review.js";

/** @param {Page} page */
function drawPlay(page) {
  const { game, choices } = page.state;
  const board = boardOf(game);
  const mayBite = !isOver(board) && !isComputersTurn(choices, game.at);
  const stall = isOver(board) || mayBite ? undefined : letComputerMove(page, onBoard, () => legalBites(board).map(String));
  const { value, failure } = mayBite && (choices.values || hintStep(page) > 0) ? page.replies.to(analysisOf(game)) : {};
  const isUnsolved = choices.values && value && !value.moves;
  const hint = hintOf(page, value);
  return {
    rules: rulesOf(board),
    board: bar(page, { bite: mayBite ? (move) => makeMove(page, move) : undefined, analysis: choices.values ? value : undefined, hinted: hint.marked }),
    buttons: gameButtons(page, [hintButton(page, mayBite, value), checkbox(page, "values", "Show values")], (at) => isComputersTurn(choices, at)),
    status: matchStatus(page, { verb: "bit", textOf: biteText, ending: isOver(board) && "Only the poison is left." }),
    words: [
      hint.notice,
      !isOver(board) && guessWarning(page, onBoard, () => farCorner(game)),
      trouble(page, isUnsolved ? new Failure("limit") : (failure ?? stall), TOO_LARGE),
    ],
    cards: [
      isOver(board) && recordCard(page),
      boardForm(page, "Start", playerFields(page), { guessed: "", hint: "" }),
      !isOver(board) && recordCard(page),
      gameFileCard(page, true),
      shelfCard(page),
    ],
  };
}

/** @type {View} */
export const playView = {
  name: "play",
  title: "Play",
  notation: BITES,
  choices: { ...MATCH_CHOICES, hint: HINT_CHOICE },
  afterMove: { hint: "" },
  usualStart: (box) => rowsText(rectangle(Math.min(6, box.length), Math.min(7, box[0]))),
  draw: drawPlay,
};
