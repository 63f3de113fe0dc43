// A game against the computer or a person, on a board or on divisors: who is to move, and how the computer does.

/** @import { Game } from "../game/record.js" */
/** @import { Page } from "../page.js" */
/** @import { Field } from "../parts/forms.js" */
/** @import { Subject } from "../solvers/questions.js" */
/** @import { Choices } from "../state/address.js" */

import { divisorLevels, wrongDivisor } from "../game/divisors.js";
import { chooseMove } from "../game/opponent.js";
import { newGame, withMove } from "../game/record.js";
import { h } from "../parts/elements.js";
import { NUMBER_TOO_LARGE, failureText, storedBoardsText } from "../parts/words.js";
import { THINKING_SECONDS, analysisOf, costOf, factorsOf } from "../solvers/questions.js";

const OPPONENTS = { perfect: "Perfect", strong: "Strong", casual: "Casual", careless: "Careless", person: "Another person" };

/** `guessed` has the numbers of the moves that the computer had to guess, from 0. */
export const MATCH_CHOICES = { opponent: Object.keys(OPPONENTS), first: ["you", "computer"], guessed: /^[\d,]*$/, values: ["", "1"] };

/** @param {Choices} choices @param {number} at */
export const isComputersTurn = ({ opponent, first }, at) => opponent !== "person" && (at % 2 === 0) === (first === "computer");

/** Who moves after so many moves. @param {Choices} choices @param {number} at */
export function playerAt(choices, at) {
  if (choices.opponent === "person") return `Player ${(at % 2) + 1}`;
  return isComputersTurn(choices, at) ? "The computer" : "You";
}

/** @param {Page} page @param {string} move */
export function makeMove(page, move, isGuess = false) {
  const { game, choices } = page.state;
  const isRedone = game.moves[game.at] === move;
  const guesses = choices.guessed.split(",").filter((at) => at && (Number(at) < game.at || (isRedone && Number(at) > game.at)));
  page.change(withMove(game, move), { guessed: [...guesses, ...(isGuess ? [game.at] : [])].join(",") });
}

/**
 * It guesses only if the solver knows no win, or the person has cancelled. After any other failure it waits, and returns that.
 * @param {Page} page @param {Subject} subject @param {() => string[]} legal
 */
export function letComputerMove(page, subject, legal) {
  const { game, choices } = page.state;
  const answer = choices.opponent === "careless" ? null : page.replies.to(analysisOf(game, subject));
  if (answer && !answer.value && answer.failure?.kind !== "limit" && answer.failure?.kind !== "cancelled") return answer.failure;
  page.afterPause(() => {
    const { move, isGuess } = chooseMove(legal(), answer?.value, choices.opponent);
    makeMove(page, move, isGuess);
  });
}

/** @param {Page} page @param {{ verb: string, textOf: (move: string) => string, ending: string | false }} wording */
export function matchStatus({ state: { game, choices } }, { verb, textOf, ending }) {
  const isGuess = choices.guessed.split(",").includes(String(game.at - 1));
  const last = game.at > 0 ? `${playerAt(choices, game.at - 1)} ${isGuess ? "found no win, and guessed" : verb} ${textOf(game.moves[game.at - 1])}. ` : "";
  const player = playerAt(choices, ending ? game.at + 1 : game.at);
  if (ending) return `${last}${ending} ${player} ${player === "You" ? "win" : "wins"}!`;
  return last + (player === "You" ? "Your move." : `${player} is to move.`);
}

/**
 * At the start of a game that the computer cannot solve. The start may have a formula, as a square has, so it asks about what the
 * smallest move leaves.
 * @param {Page} page @param {Subject} subject @param {() => string} nibble That move.
 */
export function guessWarning(page, subject, nibble) {
  const { game, choices } = page.state;
  if (game.at > 1 || ["person", "careless"].includes(choices.opponent)) return null;
  const { value, failure } = page.replies.to(costOf(withMove(newGame(game.start), nibble()), subject));
  if (!value?.refusal && failure?.kind !== "limit") return null;
  const warning = page.solver.isWhole
    ? `This game is too large to work out in full. The computer thinks for up to ${THINKING_SECONDS} seconds, and guesses if it finds no win.`
    : `${storedBoardsText(page.solver)} The computer guesses until enough is gone.`;
  return h("p", { id: "warning", class: "notice" }, warning);
}

/** Throws unless it can be drawn and played. @param {Page} page @param {Game} game */
export async function requireDivisorGame(page, { start, moves }) {
  const factors = await page.replies.fetch(factorsOf(start)).catch((failure) => {
    throw new Error(failureText(failure, NUMBER_TOO_LARGE));
  });
  divisorLevels(factors);
  const wrong = wrongDivisor(factors.number, moves);
  if (wrong) throw new Error(`The move ${wrong} is not allowed.`);
}

/** They wait for Start, so that they never rewrite who played a game. @param {Page} page @returns {Field[]} */
export const playerFields = ({ state: { choices } }) => [
  { key: "opponent", label: "Opponent", value: choices.opponent, options: OPPONENTS },
  { key: "first", label: "First", value: choices.first, options: { you: "You", computer: "Computer" } },
];
