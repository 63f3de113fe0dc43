// Who was winning after each bite of a finished game.

/** @import { Page } from "../page.js" */

import { h } from "../parts/elements.js";
import { playerAt } from "./match.js";
import { analysisAt } from "./right-bite.js";

/** More would run into each other on a phone. */
const MOST_NUMBERS = 12;

/** @param {Page} page @param {number} from The first number of bites after which that is known. */
export function winnerStrip(page, from) {
  const { game, choices } = page.state;
  const turns = Array.from({ length: game.at + 1 - from }, (_, index) => from + index);
  const winners = turns.map((at) => playerAt(choices, at < game.at && analysisAt(page, at).value?.outcome === "N" ? at : at + 1));
  const stride = Math.ceil(turns.length / MOST_NUMBERS);
  const spoken = turns.flatMap((at, index) =>
    winners[index] === winners[index - 1] ? [] : `From ${at === 0 ? "the start" : `bite ${at}`}: ${winners[index]}.`,
  );
  /** @param {string} player */
  const lane = (player) => [h("span", { class: "name" }, player), ...winners.map((winner) => h("span", { class: winner === player ? "ahead" : "behind" }))];
  return h("figure", { class: "lesson-step" },
    h("figcaption", {}, "Who was winning? A filled box shows who could make sure of the win."),
    h("div", { id: "strip", role: "img", "aria-label": spoken.join(" "), variables: { turns: turns.length } },
      lane(playerAt(choices, 0)),
      lane(playerAt(choices, 1)),
      h("span", { class: "name" }, "After bite"),
      turns.map((at) => h("span", {}, at % stride === 0 && String(at))),
    ),
  );
}
