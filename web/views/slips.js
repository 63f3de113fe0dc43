// A bite that threw a win away, drawn beside the right one.

/** @import { Cell } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Child } from "../parts/elements.js" */

import { biteText, cellOf } from "../game/notation.js";
import { isWin } from "../game/opponent.js";
import { brokenRuleText, lossAfter, winningBiteText } from "../game/reasons.js";
import { boardOf, rewound } from "../game/record.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { bitePicture, isPicturable } from "../parts/picture.js";
import { analysisAt, rightBite } from "./right-bite.js";

/** Whether the bite after so many wins, once that is known. @param {Page} page @param {number} at */
export function winsAt(page, at) {
  const taken = analysisAt(page, at).value?.moves?.find(({ bite }) => String(bite) === page.state.game.moves[at]);
  return taken && isWin(taken);
}

/** Whether the bite after so many is known to have thrown a win away. @param {Page} page @param {number} at */
export const isSlipAt = (page, at) => winsAt(page, at) === false && analysisAt(page, at).value?.outcome === "N";

/** The bite after so many, and another. @param {Page} page @param {number} at @param {Cell | undefined} right */
export function comparedBites(page, at, right) {
  const { game } = page.state;
  const board = boardOf(rewound(game, at));
  const taken = cellOf(game.moves[at]);
  const isSlip = isSlipAt(page, at);
  return (
    isPicturable(board) &&
    h("div", { class: "row shapes compared" },
      bitePicture(board, [taken], isSlip ? `✗ ${biteText(taken)} loses` : `${biteText(taken)} wins too`, isSlip ? "wrong" : ""),
      right && bitePicture(board, [right], `✓ ${biteText(right)} wins`, "right"),
    )
  );
}

/** @param {Page} page @param {number} at @param {string} id @param {Child[]} children */
export const takeBackNotice = (page, at, id, ...children) =>
  h("div", { id, class: "notice lesson-step" },
    children,
    button("Take it back", () => page.change(rewound(page.state.game, at)), { id: "take-back", class: "main" }),
  );

/** @param {Page} page @param {number} at The number of bites before the slip. */
export function slipNotice(page, at) {
  const { game } = page.state;
  const board = boardOf(rewound(game, at));
  const [taken, right] = [cellOf(game.moves[at]), rightBite(page, at)];
  return takeBackNotice(page, at, "slip",
    h("p", {}, h("b", {}, right ? brokenRuleText(board, taken, right) : `Your bite ${biteText(taken)} loses.`)),
    comparedBites(page, at, right) || h("p", {}, right && winningBiteText(board, right)),
    h("p", {}, right && lossAfter(board, right).idea),
  );
}
