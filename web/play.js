/** @import { Page, View } from "./page.js" */

import { button, buttonList, enable, field, make, paragraph, part, setStatus } from "./dom.js";
import { solvedMoves } from "./opponent.js";
import { biteText, countCells } from "./rules.js";
import { spokenValue } from "./words.js";

const RULES =
  "Take turns to bite. A bite takes a square, and all that lies below it and to its right. The top-left square is " +
  "poison: whoever is left with only that one loses.";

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
    for (const [at, bite] of bites.played.entries()) {
      const moves = await solvedMoves(solver, positions[at], signal);
      const taken = moves.find((move) => String(move.bite) === String(bite));
      if (moves[0].leaves.outcome === "P" && taken?.leaves.outcome === "N") slips.push({ at, taken, best: moves[0] });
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
      lines.length > 0 ? make("ul", {}, ...lines) : paragraph("No bite threw a win away: the loser was lost from the start."),
      biteList(slips.map(({ at }) => at)),
      make("p", { class: "quiet" }, "Click a bite to analyse the choice."),
    );
  }

  /** @type {View} */
  async function hint(signal) {
    const [best] = await solvedMoves(solver, state.rows, signal);
    signal.throwIfAborted();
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
    const last = bites.at > 0 ? `${player(bites.at - 1)} bit ${biteText(bites.all[bites.at - 1])}. ` : "";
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
    const showsValues = field("show-values").checked;
    // The solve starts while the player thinks, and a board that is too large is told at once.
    if (!showsValues && (state.computer ?? "careless") === "careless") return;
    const moves = await solvedMoves(solver, rows, signal);
    if (showsValues && !signal.aborted) page.bar.showValues(moves);
  };
}
