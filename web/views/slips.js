// A bite that threw a win away, explained by the rule that the right bite keeps.

/** @import { Board, Cell } from "../game/boards.js" */
/** @import { Game } from "../game/record.js" */
/** @import { Page } from "../page.js" */
/** @import { Move } from "../solvers/questions.js" */
/** @typedef {{ at: number, taken: Move, best: Move }} Slip */

import { after, rowsAfter } from "../game/boards.js";
import { biteText, cellOf, rowsText } from "../game/notation.js";
import { isWin } from "../game/opponent.js";
import { patternOf } from "../game/patterns.js";
import { boardOf, rewound } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { picture } from "../parts/picture.js";

/** That of the shape which the bite leaves, if it has one. @param {Board} board @param {Cell | string} bite @param {string} [preferred] A pattern. */
export const brokenRule = (board, bite, preferred) =>
  board.length > 1 ? undefined : patternOf(after(board, cellOf(String(bite)))[0], preferred)?.name;

/** The fastest win that follows a rule, or else the fastest. @param {Board} board @param {Move[]} moves Best first. */
export const rightBite = (board, moves) => moves.find((move) => isWin(move) && brokenRule(board, move.bite)) ?? moves[0];

/** The bite after so many, if it threw a win away. @param {Game} game @param {number} at @param {Move[]} moves From there. @returns {Slip | undefined} */
export function slipAt(game, at, moves) {
  const taken = moves.find((move) => String(move.bite) === game.moves[at]);
  if (taken && !isWin(taken) && isWin(moves[0])) return { at, taken, best: rightBite(boardOf(rewound(game, at)), moves) };
}

/** @param {Page} page @param {number} at The number of bites before the slip. @param {Cell | string} right @param {string} usualRule */
export function slipNotice(page, at, right, usualRule) {
  const { game, choices } = page.state;
  const board = boardOf(rewound(game, at));
  const [left, wanted] = [game.moves[at], right].map((bite) => rowsAfter(board[0], cellOf(String(bite))));
  return h("div", { id: "slip", class: "notice" },
    h("p", {}, `Your bite ${biteText(game.moves[at])} broke this rule: `, h("b", {}, brokenRule(board, right, choices.lesson) ?? usualRule), "."),
    h("div", { class: "row shapes" },
      picture(left, `You left ${rowsText(left)}`, "wrong"),
      picture(wanted, `${biteText(right)} leaves ${rowsText(wanted)}`),
      button("Take it back", () => page.change(rewound(game, at)), { id: "take-back", class: "main" }),
    ),
  );
}
