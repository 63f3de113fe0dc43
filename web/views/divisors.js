/** @import { Game } from "../game/record.js" */
/** @import { Page, View } from "../page.js" */
/** @import { Child } from "../parts/elements.js" */

import { divisorLevels, isFree, wrongDivisor } from "../game/divisors.js";
import { knownMoves } from "../game/opponent.js";
import { newGame, played } from "../game/record.js";
import { button, card, checkbox, gameButtons, shelfCard, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { form } from "../parts/forms.js";
import { lattice } from "../parts/lattice.js";
import { NUMBER_TOO_LARGE, verdict } from "../parts/words.js";
import { Failure, analysisOf, factorsOf, onDivisors } from "../solvers/questions.js";
import { DIVISORS } from "../state/address.js";
import { gameFileCard } from "./game-file.js";
import { MATCH_CHOICES, guessWarning, isComputersTurn, letComputerMove, makeMove, matchStatus, playerFields, requireDivisorGame } from "./match.js";

const NO_VALUES = "There are too many divisors left to work out the values. They will show once more are gone.";
const DIVISOR_RULES = "Name a divisor. That takes it and all its multiples, which lie below it. Whoever is left with only 1, the poison, loses.";
const LIKE_CHOMP = "With two prime factors, this is Chomp on a rectangle. Each further prime adds a dimension.";

/** The lattice, or else why there is none, once that is known. @param {Page} page @param {Game} game @returns {{ levels?: bigint[][], problem?: Child }} */
function latticeOf(page, game) {
  const { value, failure } = page.replies.to(factorsOf(game.start));
  if (!value) return { problem: trouble(page, failure, NUMBER_TOO_LARGE) };
  try {
    const wrong = wrongDivisor(value.number, game.moves);
    if (wrong) throw new Error(`This address has the move ${wrong}, which is not allowed. Press “Start” for a new game.`);
    return { levels: divisorLevels(value) };
  } catch (error) {
    return { problem: h("p", { class: "notice trouble", role: "alert" }, /** @type {Error} */ (error).message) };
  }
}

/** @param {Page} page @param {Child} problem */
const numberForm = (page, problem) =>
  form(page, {
    id: "number-form",
    fields: [{ key: "number", label: "Number", value: page.state.game.start }, ...playerFields(page)],
    action: "Start",
    help: "Write a number, as in 360, or a product, as in 2^3*3^2*5.",
    trouble: problem,
    async submit({ number, ...choices }) {
      await requireDivisorGame(page, newGame(number));
      page.go("divisors", { game: newGame(number), choices: { ...choices, guessed: "" } });
    },
  });

/** @param {Page} page @param {bigint[][]} levels */
function drawMatch(page, levels) {
  const { game, choices } = page.state;
  const legal = levels.flat().filter((value) => isFree(value, played(game))).map(String);
  const mayName = legal.length > 0 && !isComputersTurn(choices, game.at);
  const stall = legal.length === 0 || mayName ? undefined : letComputerMove(page, onDivisors, () => legal);
  const { value, failure } = mayName && choices.values ? page.replies.to(analysisOf(game, onDivisors)) : {};
  const [best] = knownMoves(value);
  const status = matchStatus(page, { verb: "named", textOf: String, ending: legal.length === 0 && "Only 1 is left." });
  return {
    board: lattice(page, levels, mayName ? (move) => makeMove(page, move) : undefined, value),
    status: value?.outcome ? `${status} ${verdict(value)}` : status,
    words: [
      legal.length > 0 && guessWarning(page, onDivisors, () => String(levels.at(-1))),
      trouble(page, value && !value.moves ? new Failure("limit") : (failure ?? stall), NO_VALUES),
    ],
    buttons: gameButtons(
      page,
      [checkbox(page, "values", "Show values"), choices.values && button("Best move", best && (() => makeMove(page, String(best.bite))), { id: "best" })],
      (at) => isComputersTurn(choices, at),
    ),
  };
}

/** @type {View} */
export const divisorsView = {
  name: "divisors",
  title: "Divisors",
  notation: DIVISORS,
  // An address that names no opponent is a game of two people.
  choices: { ...MATCH_CHOICES, opponent: ["person", ...MATCH_CHOICES.opponent] },
  usualStart: () => "360",
  opening: ({ state }) => ({ ...state, choices: { ...state.choices, opponent: "perfect" } }),
  draw(page) {
    const { levels, problem } = latticeOf(page, page.state.game);
    return {
      rules: DIVISOR_RULES,
      ...(levels ? drawMatch(page, levels) : { board: null, status: "The divisor game.", words: [] }),
      cards: [numberForm(page, problem), gameFileCard(page, Boolean(levels)), card("about", "Why it is here", h("p", {}, LIKE_CHOMP)), shelfCard(page)],
    };
  },
};
