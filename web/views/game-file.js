// Saves a game of Play or Divisors to a file, and opens one.

/** @import { Page } from "../page.js" */

import { readSavedGame, savedGameText } from "../game/saved-game.js";
import { button, card } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { attempt, errorNotice } from "../parts/forms.js";
import { requireDivisorGame } from "./match.js";

/** The longest game takes a tenth of that. */
const MOST_FILE_BYTES = 1e6;
const DOWNLOAD_MILLISECONDS = 60000;

/** @param {Page} page */
function saveGameFile(page) {
  const { game, choices } = page.state;
  const text = savedGameText({ isDivisors: page.view.name === "divisors", game, opponent: choices.opponent, first: choices.first });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "chomp-game.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Nothing changes until all of the file is found sound. @param {Page} page @param {File} file */
async function openGameFile(page, file) {
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error("It is too large to be a saved game of Chomp.");
    const { isDivisors, game, opponent, first } = readSavedGame(await file.text());
    if (isDivisors && !page.solver.isWhole) throw new Error("It is a game of divisors, which this page does not have.");
    if (isDivisors) await requireDivisorGame(page, game);
    const name = isDivisors ? "divisors" : "play";
    page.go(name, { game, choices: { ...page.viewNamed(name).afterMove, opponent, first, guessed: "" } });
  } catch (error) {
    throw new Error(`“${file.name}” was not opened. ${/** @type {Error} */ (error).message}`, { cause: error });
  }
}

/** @param {Page} page @param {boolean} maySave */
export function gameFileCard(page, maySave) {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    const [file] = target.files ?? [];
    // So that the same file can be chosen again.
    target.value = "";
    if (file) attempt(page, "game-file", () => openGameFile(page, file));
  }
  return card("game-file", "Keep a game in a file",
    h("div", { class: "row" },
      button("Save this game", maySave && (() => saveGameFile(page)), { id: "save" }),
      button("Open a game", () => document.getElementById("file")?.click(), { id: "open" }),
      h("input", { id: "file", type: "file", hidden: "", onchange }),
    ),
    errorNotice(page, "game-file"),
  );
}
