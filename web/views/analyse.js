/** @import { Cell } from "../game/boards.js" */
/** @import { Page, View } from "../page.js" */
/** @import { Analysis } from "../solvers/questions.js" */

import { holds } from "../game/boards.js";
import { biteText } from "../game/notation.js";
import { isWin, knownMoves } from "../game/opponent.js";
import { boardOf, positionName, withMove } from "../game/record.js";
import { bar } from "../parts/bar.js";
import { button, buttonList, card, checkbox, gameButtons, shelfCard, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { boardForm } from "../parts/forms.js";
import { TOO_LARGE, rulesOf, spokenValue, verdict } from "../parts/words.js";
import { fullAnalysisOf } from "../solvers/questions.js";
import { EDITS } from "../state/address.js";
import { playView } from "./play.js";

/** An edit is a move of the game, so that Undo has one history. @param {Page} page @param {Cell} cell */
function editCell(page, cell) {
  const { game } = page.state;
  const move = holds(boardOf(game), cell) ? String(cell) : `+${cell}`;
  page.tryChange(() => (EDITS.allows(game, move) ? withMove(game, move) : game));
}

/** @param {Page} page @param {Analysis} analysis */
function lineCard(page, { line }) {
  const { game } = page.state;
  if (!line) return card("line", "Best play", h("p", {}, "The board is too large to work out a whole game. Bite some of it away to see one."));
  const moves = line.map(String);
  const buttons = moves.map((move, last) => button(biteText(move), () => page.change(moves.slice(0, last + 1).reduce(withMove, game))));
  const note = line.length > 0 ? "The winner hurries, and the loser stalls. Choose a bite to go there." : "No bite is left.";
  return card("line", "Best play", buttonList(buttons), h("p", { class: "quiet" }, note));
}

/** The bites that win as fast as the verdict says, and then the others. @param {Analysis} analysis */
function winsText(analysis) {
  const wins = knownMoves(analysis).filter(isWin);
  const fastest = wins.filter(({ leaves }) => analysis.length === null || wins.length === 1 || leaves.length === analysis.length - 1);
  const others = wins.filter((move) => !fastest.includes(move)).map((move) => ` ${biteText(move.bite)} ${spokenValue(move)}.`);
  return (fastest.length > 0 ? ` Bite ${fastest.map(({ bite }) => biteText(bite)).join(" or ")}.` : "") + others.join("");
}

/** @param {Page} page */
function drawAnalyse(page) {
  const { game, choices } = page.state;
  const board = boardOf(game);
  const isFlat = board.length === 1;
  const { value, failure } = page.replies.to(fullAnalysisOf(game));
  const [best] = knownMoves(value);
  const own = page.store.stateOf(playView).game;
  /** @param {string} move */
  const bite = (move) => page.change(withMove(game, move));
  return {
    rules: rulesOf(board),
    board: bar(page, { bite, analysis: value, edit: isFlat && choices.edit ? (cell) => editCell(page, cell) : undefined }),
    status: `${positionName(game)}. ${value ? verdict(value) + winsText(value) : ""}`,
    words: [trouble(page, failure, TOO_LARGE)],
    buttons: gameButtons(page, [
      button("Best bite", best && (() => bite(String(best.bite))), { id: "best" }),
      isFlat && checkbox(page, "edit", "Edit: add or remove squares"),
      own.at > 0 && button("Copy my game", () => page.change(own), { id: "copy" }),
    ]),
    cards: [boardForm(page, "Analyse"), value && lineCard(page, value), shelfCard(page)],
  };
}

/** @param {Page} page */
const copyOfPlay = (page) => ({ ...page.state, game: page.store.stateOf(playView).game });

/** @type {View} */
export const analyseView = {
  name: "analyse",
  title: "Analyse",
  notation: EDITS,
  choices: { edit: ["", "1"] },
  usualStart: playView.usualStart,
  opening: copyOfPlay,
  // A game that was copied before leaves the what-ifs on it alone.
  reopening: (page, from) => (from === playView && !page.store.has(page.view, copyOfPlay(page)) ? copyOfPlay(page) : page.state),
  draw: drawAnalyse,
};
