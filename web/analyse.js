/** @import { Page, View } from "./page.js" */

import { button, buttonList, field, make, paragraph, part, setStatus } from "./dom.js";
import { knownMoves } from "./opponent.js";
import { biteText, positionText } from "./rules.js";
import { verdict } from "./words.js";

/** @param {Page} page @returns {View} */
export function analyseView(page) {
  const { state, solver } = page;
  field("edit").addEventListener("change", () => page.update());

  return async (signal) => {
    const name = positionText(state.rows);
    setStatus(`Position ${name}.`);
    part("line").replaceChildren();
    page.offerBest(null);
    const analysis = await solver.analyze(state.rows, signal);
    signal.throwIfAborted();
    const moves = knownMoves(analysis);
    const { line, winning_moves: wins, unknown } = analysis;
    setStatus(`Position ${name}. ${verdict(analysis)}${wins?.length ? ` Bite ${wins.map(biteText).join(" or ")}.` : ""}`);
    page.bar.showValues(moves);
    if (moves.length > 0) page.offerBest(() => state.bites.play(moves[0].bite));
    if (!line) {
      part("line").replaceChildren(paragraph(`Not computed: ${unknown.line}.`));
      return;
    }
    /** @param {number} last */
    const playTo = (last) =>
      page.update(() => {
        for (const bite of line.slice(0, last + 1)) state.bites.play(bite);
        part("best").focus();
      });
    const note = line.length > 0 ? "The winner hurries, and the loser stalls. Click a bite to go there." : "No bite is left.";
    part("line").replaceChildren(
      buttonList(line.map((bite, index) => button(biteText(bite), () => playTo(index)))),
      make("p", { class: "quiet" }, note),
    );
  };
}
