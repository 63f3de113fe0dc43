/** @import { Page, View } from "./page.js" */

import { button, buttonList, enable, field, make, paragraph, part, setStatus } from "./dom.js";
import { knownMoves, solvedMoves } from "./opponent.js";
import { biteText, countCells } from "./rules.js";
import { spokenValue } from "./words.js";

const RULES =
  "Take turns to bite. A bite takes a square, and all that lies below it and to its right. The top-left square is " +
  "poison: whoever is left with only that one loses.";
const NO_SLIP = "No bite threw a win away: the loser was lost from the start.";
const NO_LATER_SLIP = "No later bite threw a win away.";

/** @param {Page} page @returns {View} */
export function playView(page) {
  const { state, solver } = page;

  /** Who moves after so many bites. @param {number} at */
  function player(at) {
    if (!state.computer) return `Player ${(at % 2) + 1}`;
    return state.isComputersTurn(at) ? "The computer" : "You";
  }

  /** @param {number} at */
  const analyseBefore = (at) =>
    page.update(() => {
      state.view = "analyse";
      state.bites.goTo(at);
    });

  /** @param {number[]} slips */
  const biteList = (slips) =>
    buttonList(
      state.bites.played.map((bite, at) =>
        button(`${at + 1}. ${biteText(bite)}${slips.includes(at) ? " ??" : ""}`, () => analyseBefore(at), {
          class: slips.includes(at) ? "slip" : "",
          "aria-label": `${at + 1}. ${biteText(bite)}, ${player(at)}${slips.includes(at) ? " threw the win away" : ""}`,
        }),
      ),
    );

  /** @type {View} */
  async function review(signal) {
    const { positions, bites } = state;
    const slips = [];
    // From the end, and back as far as the board is small enough to solve.
    let unjudged = bites.played.length;
    for (; unjudged > 0; unjudged--) {
      const at = unjudged - 1;
      const { moves } = await solver.analyze(positions[at], signal);
      if (!moves) break;
      const taken = moves.find((move) => String(move.bite) === String(bites.played[at]));
      if (moves[0].leaves.outcome === "P" && taken?.leaves.outcome === "N") slips.unshift({ at, taken, best: moves[0] });
    }
    signal.throwIfAborted();
    const lines = slips.map(({ at, taken, best }, index) => {
      const text =
        `Bite ${at + 1}: ${player(at)} threw ${index === slips.length - 1 ? "the game" : "a win"} away with ` +
        `${biteText(taken.bite)}, which ${spokenValue(taken)}. ${biteText(best.bite)} ${spokenValue(best)}.`;
      return make("li", {}, index === slips.length - 1 ? make("b", {}, text) : text);
    });
    part("record-title").textContent = "Review";
    part("record").replaceChildren(
      ...(unjudged > 0 ? [paragraph(`Up to bite ${unjudged} the board was too large to judge.`)] : []),
      lines.length > 0 ? make("ul", {}, ...lines) : paragraph(unjudged > 0 ? NO_LATER_SLIP : NO_SLIP),
      biteList(slips.map(({ at }) => at)),
      make("p", { class: "quiet" }, "Click a bite to analyse the choice."),
    );
  }

  /** @type {View} */
  async function hint(signal) {
    const [best] = knownMoves(await solver.analyze(state.rows, signal));
    signal.throwIfAborted();
    if (!best) {
      setStatus("No hint: the board is too large to solve, and a short search found no win.");
      return;
    }
    page.bar.showValues([best]);
    const value = `${biteText(best.bite)} ${spokenValue(best)}`;
    setStatus(best.leaves.outcome === "P" ? `Hint: ${value}.` : `Hint: no bite beats best play. At best, ${value}.`);
  }

  const mayHint = () => countCells(state.rows) > 1 && !state.isComputersTurn();
  part("hint").addEventListener("click", () => mayHint() && page.run(hint));
  field("opponent").addEventListener("change", () => page.update(() => (state.opponent = field("opponent").value)));
  field("first").addEventListener("change", () =>
    page.update(() => {
      state.first = field("first").value;
      state.begin(state.start);
    }),
  );

  return async (signal) => {
    const { rows, bites } = state;
    field("opponent").value = state.opponent;
    field("first").value = state.first;
    field("first").disabled = !state.computer;
    enable(part("hint"), mayHint());
    part("record-title").textContent = bites.at > 0 ? "The game so far" : "The rules";
    part("record").replaceChildren(bites.at > 0 ? biteList([]) : paragraph(RULES));
    const bite = bites.played.at(-1);
    const last = bite ? `${player(bites.at - 1)} ${page.guesses.has(bite) ? "found no win, and guessed" : "bit"} ${biteText(bite)}. ` : "";
    if (countCells(rows) === 1) {
      const winner = player(bites.at + 1);
      setStatus(`${last}Only the poison is left. ${winner} ${winner === "You" ? "win" : "wins"}!`);
      return review(signal);
    }
    if (state.isComputersTurn()) {
      setStatus(`${last}The computer is to move.`);
      return page.computerBites(signal);
    }
    setStatus(last + (state.computer ? "Your move." : `${player(bites.at)} to move.`));
    if (field("show-values").checked) {
      const moves = await solvedMoves(solver, rows, signal);
      if (!signal.aborted) page.bar.showValues(moves);
    } else if ((state.computer ?? "careless") !== "careless") {
      // The solve starts while the player thinks.
      await solver.analyze(rows, signal);
    }
  };
}
