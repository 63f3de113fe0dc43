// The divisors of a number, each above its multiples.

/** @import { Page } from "../page.js" */
/** @import { Analysis } from "../solvers/questions.js" */

import { isFree } from "../game/divisors.js";
import { isWin, knownMoves } from "../game/opponent.js";
import { played } from "../game/record.js";
import { onDivisors } from "../solvers/questions.js";
import { h } from "./elements.js";
import { pointerHandlers, pointingAt } from "./pointing.js";
import { shortValue, spokenValue } from "./words.js";

/**
 * @param {Page} page @param {bigint[][]} levels
 * @param {((move: string) => void) | undefined} name Absent while no person may move.
 * @param {Analysis | undefined} analysis To show every value, and the replies.
 */
export function lattice(page, levels, name, analysis) {
  const named = played(page.state.game);
  const values = new Map(knownMoves(analysis).map((move) => [String(move.bite), move]));
  const pointing = pointingAt(page, analysis, onDivisors);
  const across = Math.max(...levels.map((level) => level.length));
  const places = new Map(
    levels.flatMap((level, row) =>
      level.map((value, index) => [value, { x: `${50 + (100 * (index - (level.length - 1) / 2)) / across}%`, y: `${(100 * (row + 0.5)) / levels.length}%` }]),
    ),
  );

  /** @param {bigint} value */
  function kindOf(value) {
    if (!isFree(value, named)) return value === 1n ? "poison" : "eaten";
    if (pointing.move && !isFree(value, [pointing.move])) return "doomed";
    if (pointing.reply && !isFree(value, [pointing.reply])) return String(value) === pointing.reply ? "answered reply" : "answered";
    const move = values.get(String(value));
    return move && isWin(move) ? "win" : "";
  }

  const lines = [...places].flatMap(([value, { x, y }]) =>
    (levels[1] ?? []).flatMap((prime) => places.get(value * prime) ?? []).map((below) => h("line", { x1: x, y1: y, x2: below.x, y2: below.y })),
  );
  const nodes = [...places].map(([value, place]) => {
    const move = values.get(String(value));
    const isEaten = kindOf(value) === "eaten";
    return h("button", {
      class: `cell ${kindOf(value)}${String(value) === named.at(-1) ? " last" : ""}`,
      "data-cell": String(value),
      "aria-label": [value, move && shortValue(move), move && spokenValue(move), isEaten && "taken"].filter(Boolean).join(" "),
      "aria-disabled": isEaten,
      variables: place,
    }, move && !kindOf(value).startsWith("answered") ? `${value}\n${shortValue(move)}` : String(value));
  });

  /** @param {string} move */
  const isLegal = (move) => isFree(BigInt(move), named);
  const handlers = pointerHandlers(page, pointing, isLegal, (move) => {
    if (move === "1") page.show({ remark: "1 is the poison, which nobody names by choice. Pick any other number." });
    else if (isLegal(move)) name?.(move);
  });
  const variables = { across, levels: levels.length, node: `${Math.max(52, 20 + 9 * String(levels.at(-1)).length)}px` };
  const key = pointing.reply ? `The best reply to ${pointing.move} is ${pointing.reply}.` : "W5 wins in 5 moves, and L4 loses in 4.";
  return h("div", { id: "board" },
    h("div", { class: "frame" },
      h("div", { id: "lattice", role: "group", "aria-label": "The divisors", variables, ...handlers }, h("svg", { "aria-hidden": true }, lines), nodes),
    ),
    h("p", { id: "caption", class: "quiet" }, values.size > 0 && key),
  );
}
