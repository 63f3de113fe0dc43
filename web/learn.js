/** @import { Page, View } from "./page.js" */
/** @import { Explanation } from "./solver.js" */

import { button, field, make, paragraph, part, setStatus } from "./dom.js";
import { LESSONS } from "./lessons.js";
import { biteText, countCells, positionText, rectangle } from "./rules.js";
import { verdict } from "./words.js";

const PUZZLE_BOX = rectangle(6, 7);

/** @param {Explanation} explanation */
function explanationParts(explanation) {
  if (explanation.reason === null) return [paragraph(`The outcome is unknown: ${explanation.unknown.outcome}.`)];
  const [reason, ...asides] = explanation.reason.split("\n");
  const { rules, unknown } = explanation.leaves ?? explanation;
  const parts = [paragraph(reason)];
  if (rules?.length) {
    const items = rules.map((rule) => make("li", {}, make("b", {}, `To ${rule.returns_to}: `), `${rule.cases.join("; ")}.`));
    parts.push(paragraph("The winner answers every bite so:"), make("ul", {}, ...items));
  } else if (!rules) {
    parts.push(paragraph(`Not worked out: ${unknown.rules ?? unknown.winning_moves}.`));
  }
  return [...parts, ...asides.map(paragraph)];
}

/** @param {Page} page @returns {View} */
export function learnView(page) {
  const { state, solver } = page;
  const why = /** @type {HTMLDetailsElement} */ (part("why"));

  const lessonButtons = [...LESSONS].map(([key, { title, board }]) => {
    const toggle = () =>
      page.update(() => {
        const wasOpen = state.lesson === key;
        state.begin(board);
        state.lesson = wasOpen ? "" : key;
      });
    return { key, element: button(title, toggle) };
  });
  part("lessons").append(...lessonButtons.map(({ element }) => element));

  part("puzzle").addEventListener("click", () =>
    page.run(async (signal) => {
      const goal = Number(field("goal").value);
      const rows = await solver.puzzle(PUZZLE_BOX, goal, signal);
      if (!rows) throw new Error(`No position on this page is won in ${goal}.`);
      page.update(() => {
        state.begin(rows);
        state.goal = goal;
      });
    }),
  );

  /** @type {View} */
  async function explain(signal) {
    part("explanation").replaceChildren();
    if (!why.open) return;
    const explanation = await solver.explain(state.rows, signal);
    if (!signal.aborted) part("explanation").replaceChildren(...explanationParts(explanation));
  }
  why.addEventListener("toggle", () => state.view === "learn" && page.run(explain));

  /** On the learner's turn, or at the end. @param {number | null} length @param {string | null} outcome */
  function coaching(length, outcome) {
    const { at, all } = state.bites;
    if (countCells(state.rows) === 1) {
      if (at % 2 === 0) return "You are left with the poison. Restart, and try again.";
      return state.goal && at > state.goal ? `You win, but in ${at}. It can be done in ${state.goal}.` : "Solved: you win!";
    }
    const last = at > 0 ? `The computer bit ${biteText(all[at - 1])}. ` : "";
    if (outcome !== "N") return `${last}Now best play beats you. Undo, and try again.`;
    if (!state.goal) return `${last}${at > 0 ? "You are still winning. " : ""}Your move.`;
    if (at + (length ?? 0) > state.goal) return `${last}You can still win, but not in ${state.goal}.`;
    return `${last}${at > 0 ? "Right! Now win" : "Your move: win"} in ${length}.`;
  }

  /** @type {unknown} */
  let exercise = null;
  return async (signal) => {
    // An open explanation would give a new exercise away.
    if (exercise !== state.bites) why.open = !state.computer;
    exercise = state.bites;
    for (const { key, element } of lessonButtons) element.ariaPressed = String(key === state.lesson);
    const text = state.goal ? ["The count includes the computer's bites. It holds out as long as it can."] : LESSONS.get(state.lesson)?.text;
    part("lesson").replaceChildren(...(text ?? []).map(paragraph));
    part("explanation").replaceChildren();
    if (state.isComputersTurn() && countCells(state.rows) > 1) {
      setStatus("The computer is to move.");
      return page.computerBites(signal);
    }
    setStatus(`Position ${positionText(state.rows)}.`);
    const analysis = await solver.analyze(state.rows, signal);
    signal.throwIfAborted();
    setStatus(state.computer ? coaching(analysis.length, analysis.outcome) : `Position ${positionText(state.rows)}. ${verdict(analysis)}`);
    return explain(signal);
  };
}
