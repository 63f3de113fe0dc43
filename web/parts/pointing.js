// Pointing at a move shows what it takes. Where values are shown, it also shows the reply, and what that leaves.

/** @import { Game } from "../game/record.js" */
/** @import { Page } from "../page.js" */
/** @import { Analysis, Subject } from "../solvers/questions.js" */
/** @typedef {{ move?: string, reply?: string, showsReplies: boolean }} Pointing */

import { knownMoves } from "../game/opponent.js";
import { withMove } from "../game/record.js";
import { analysisOf } from "../solvers/questions.js";
import { cellAt } from "./grid.js";

/** In some browsers, a click does not say what made it. */
let isTouchPress = false;

/** @param {Page} page @param {Analysis | undefined} shown @param {Subject} [subject] @returns {Pointing} */
export function pointingAt(page, shown, subject) {
  const move = page.passing.pointed;
  const showsReplies = Boolean(shown?.moves);
  if (!move || !shown?.moves?.some(({ bite }) => String(bite) === move)) return { move, showsReplies };
  const [best] = knownMoves(page.replies.to(analysisOf(withMove(page.state.game, move), subject)).value);
  return { move, reply: best && String(best.bite), showsReplies };
}

/**
 * For what holds the buttons of the moves. A finger cannot hover, so where replies show, its first tap points.
 * @param {Page} page @param {Pointing} pointing @param {(move: string) => boolean} isLegal @param {(move: string) => void} choose
 */
export function pointerHandlers(page, { showsReplies }, isLegal, choose) {
  /** @param {string | undefined} move */
  function point(move) {
    const pointed = move && isLegal(move) ? move : undefined;
    if (pointed !== page.passing.pointed) page.show({ pointed });
  }
  return {
    onpointerdown: (/** @type {PointerEvent} */ event) => (isTouchPress = event.pointerType === "touch"),
    onpointerover: (/** @type {PointerEvent} */ event) => event.pointerType === "touch" || point(cellAt(event)),
    onpointerleave: (/** @type {PointerEvent} */ event) => event.pointerType === "touch" || point(undefined),
    onfocusin: (/** @type {Event} */ event) => /** @type {Element} */ (event.target).matches(":focus-visible") && point(cellAt(event)),
    onfocusout: () => point(undefined),
    onclick(/** @type {PointerEvent} */ event) {
      const move = cellAt(event);
      if (!move) return;
      if (showsReplies && isTouchPress && event.detail > 0 && isLegal(move) && move !== page.passing.pointed) point(move);
      else choose(move);
    },
  };
}
