// Buttons, and the notices that offer one.

/** @import { Game } from "../game/record.js" */
/** @import { Page } from "../page.js" */
/** @import { Failure } from "../solvers/questions.js" */
/** @import { Child, Tag } from "./elements.js" */

import { biteText } from "../game/notation.js";
import { rewound } from "../game/record.js";
import { h } from "./elements.js";
import { counted, failureText, storedBoardsText } from "./words.js";

/**
 * With nothing to do it is marked as disabled, but keeps the keyboard's focus.
 * @param {Child | Child[]} label @param {(() => void) | false | undefined} act @param {Record<string, any>} props
 */
export const button = (label, act, props = {}) =>
  h("button", { type: "button", "aria-disabled": !act, onclick: act || undefined, ...props }, label);

/** @param {Tag[]} buttons */
export const buttonList = (buttons) => h("ol", { class: "bites" }, buttons.map((one) => h("li", {}, one)));

/** @param {string} id @param {string} title @param {(Child | Child[])[]} children */
export const card = (id, title, ...children) => h("section", { id, class: "card" }, h("h2", {}, title), ...children);

/** For a choice that is "1" or empty. @param {Page} page @param {string} key @param {string} label */
export const checkbox = (page, key, label) =>
  h("label", {},
    h("input", { id: key, type: "checkbox", checked: Boolean(page.state.choices[key]), onchange: () => page.choose({ [key]: page.state.choices[key] ? "" : "1" }) }),
    ` ${label}`,
  );

/** @param {Page} page @param {Failure | undefined} failure @param {string} tooLarge What to say past a limit. */
export const trouble = (page, failure, tooLarge) =>
  failure &&
  h("div", { class: "notice row trouble" },
    h("span", { role: "alert" }, failureText(failure, page.solver.isWhole ? tooLarge : `${storedBoardsText(page.solver)} Choose one of those.`)),
    ["cancelled", "unreachable"].includes(failure.kind) && button("Try again", () => page.replies.retry(), { class: "retry" }),
  );

/**
 * Undo and Redo go as far as a person's turn. They never leave the game.
 * @param {Page} page @param {Child[]} more @param {(at: number) => boolean} isComputersTurn
 */
export function gameButtons(page, more, isComputersTurn = () => false) {
  const { game } = page.state;
  /** @param {number} at */
  const goTo = (at) => () => page.change(rewound(game, at));
  /** @param {number} direction */
  const step = (direction) => goTo(game.at + direction * (isComputersTurn(game.at + direction) ? 2 : 1));
  const ownFirst = isComputersTurn(0) ? 1 : 0;
  return h("div", { id: "buttons", class: "row" },
    button("Undo", game.at > ownFirst && step(-1), { id: "undo" }),
    button("Redo", game.at < game.moves.length && step(1), { id: "redo" }),
    button("Restart", game.at > ownFirst && goTo(ownFirst), { id: "restart" }),
    more,
  );
}

/** Games of one start and length are told apart by the moves at which they part. @param {Game} game @param {Game[]} games */
function gameLabel({ start, moves }, games) {
  if (moves.length === 0) return start;
  const alike = games.filter((other) => other.start === start && other.moves.length === moves.length);
  const partings = new Set(alike.map((other) => moves.findIndex((move, at) => move !== other.moves[at])));
  const marks = moves.flatMap((move, at) => (partings.has(at) ? `${move.includes(",") ? biteText(move) : move} as move ${at + 1}` : []));
  return `${start}, ${counted(moves.length, "move")}${marks.length > 0 ? `, with ${marks.join(" and ")}` : ""}`;
}

/** @param {Page} page */
export function shelfCard(page) {
  const shelf = page.store.shelfOf(page.view);
  const games = shelf.map(({ game }) => game);
  const buttons = shelf.map((state) => button(gameLabel(state.game, games), () => page.bringBack(state)));
  return shelf.length > 0 && card("earlier", "Bring back an earlier game", buttonList(buttons));
}
