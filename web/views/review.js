// The bites of a game so far, and afterwards those that threw a win away.

/** @import { Page } from "../page.js" */
/** @import { Failure } from "../solvers/questions.js" */
/** @import { Slip } from "./slips.js" */

import { isOver } from "../game/boards.js";
import { biteText } from "../game/notation.js";
import { boardOf, played, rewound } from "../game/record.js";
import { button, buttonList, card, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { spokenValue } from "../parts/words.js";
import { analysisOf } from "../solvers/questions.js";
import { playerAt } from "./match.js";
import { brokenRule, slipAt } from "./slips.js";

/**
 * From the end, and back as far as the solver has replied.
 * @param {Page} page @returns {{ slips: Slip[], unjudged: number, isWaiting?: boolean, failure?: Failure }}
 */
function judge(page) {
  const { game } = page.state;
  const slips = [];
  for (let at = game.at - 1; at >= 0; --at) {
    const { value, failure } = page.replies.to(analysisOf(rewound(game, at)));
    if (!value?.moves) return { slips, unjudged: at + 1, isWaiting: !value && !failure, failure };
    const slip = slipAt(game, at, value.moves);
    if (slip) slips.unshift(slip);
  }
  return { slips, unjudged: 0 };
}

/** @param {Page} page @param {Slip} slip @param {boolean} isLast */
function slipLine({ state: { game, choices } }, { at, taken, best }, isLast) {
  const text =
    `Bite ${at + 1}: ${playerAt(choices, at)} threw ${isLast ? "the game" : "a win"} away with ${biteText(taken.bite)}, ` +
    `which ${spokenValue(taken)}. ${biteText(best.bite)} ${spokenValue(best)}.`;
  const rule = brokenRule(boardOf(rewound(game, at)), best.bite);
  return h("li", {}, isLast ? h("b", {}, text) : text, rule && ` The rule: ${rule}.`);
}

/** @param {Page} page @param {Slip[]} slips */
function biteButtons(page, slips) {
  const { game, choices } = page.state;
  const buttons = played(game).map((move, at) => {
    const isSlip = slips.some((slip) => slip.at === at);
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
    slips.length > 0
      ? h("ul", {}, slips.map((slip) => slipLine(page, slip, slip === slips.at(-1))))
      : (unjudged === 0 || isTooLarge) && h("p", {}, noSlip),
    biteButtons(page, slips),
  );
}
