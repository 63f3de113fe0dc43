// The bites of a game so far, and afterwards those that threw a win away.

/** @import { Page } from "../page.js" */
/** @import { Failure } from "../solvers/questions.js" */

import { isOver } from "../game/boards.js";
import { biteText } from "../game/notation.js";
import { winningBiteText } from "../game/reasons.js";
import { boardOf, played, rewound } from "../game/record.js";
import { button, buttonList, card, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { playerAt } from "./match.js";
import { analysisAt, rightBite } from "./right-bite.js";
import { comparedBites, isSlipAt } from "./slips.js";
import { winnerStrip } from "./strip.js";

/**
 * From the end, and back as far as the solver has replied. A slip goes by the number of bites before it.
 * @param {Page} page @returns {{ slips: number[], unjudged: number, isWaiting?: boolean, failure?: Failure }}
 */
function judge(page) {
  const slips = [];
  for (let at = page.state.game.at - 1; at >= 0; --at) {
    const { value, failure } = analysisAt(page, at);
    if (!value?.moves) return { slips, unjudged: at + 1, isWaiting: !value && !failure, failure };
    if (isSlipAt(page, at)) slips.unshift(at);
  }
  return { slips, unjudged: 0 };
}

/** @param {Page} page @param {number} at @param {boolean} isLast */
function slipLine(page, at, isLast) {
  const { game, choices } = page.state;
  const right = rightBite(page, at);
  return h("li", {},
    h("b", {}, `Bite ${at + 1}: ${playerAt(choices, at)} threw ${isLast ? "the game" : "a win"} away with ${biteText(game.moves[at])}.`),
    comparedBites(page, at, right),
    h("p", {}, right && winningBiteText(boardOf(rewound(game, at)), right)),
  );
}

/** @param {Page} page @param {number[]} slips */
function biteButtons(page, slips) {
  const { game, choices } = page.state;
  const buttons = played(game).map((move, at) => {
    const isSlip = slips.includes(at);
    return button(`${at + 1}. ${biteText(move)}${isSlip ? " ??" : ""}`, () => page.go("analyse", { game: rewound(game, at), choices: { edit: "" } }), {
      class: isSlip ? "slip" : undefined,
      title: `${playerAt(choices, at)}${isSlip ? " threw the win away" : ""}`,
    });
  });
  return [buttonList(buttons), h("p", { class: "quiet" }, "Choose a bite to analyse it. That works on a copy, so this game stays as it is.")];
}

/** @param {Page} page */
export function recordCard(page) {
  const { game } = page.state;
  if (game.at === 0) return null;
  if (!isOver(boardOf(game))) return card("record", "The game so far", biteButtons(page, []));
  const { slips, unjudged, isWaiting, failure } = judge(page);
  const isTooLarge = unjudged > 0 && !isWaiting && (failure?.kind ?? "limit") === "limit";
  const noSlip = unjudged > 0 ? "No later bite threw a win away." : "No bite threw a win away: the loser was lost from the start.";
  return card("record", "Review",
    isWaiting && h("p", {}, `Judging bite ${unjudged}…`),
    isTooLarge ? h("p", {}, `Up to bite ${unjudged} the board was too large to judge.`) : trouble(page, failure, ""),
    winnerStrip(page, unjudged),
    slips.length > 0
      ? h("ul", {}, slips.map((at) => slipLine(page, at, at === slips.at(-1))))
      : (unjudged === 0 || isTooLarge) && h("p", {}, noSlip),
    biteButtons(page, slips),
  );
}
