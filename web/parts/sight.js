// Scrolls what is new into sight, once, so that a person can scroll away from it.

/** @import { Game } from "../game/record.js" */

export class Sight {
  /** @type {{ game?: Game, mark?: Element }} */
  #seen = {};
  #isResultDue = false;

  /** After a form has started a game, or a view is chosen. @param {boolean} isNewGame */
  arrive(isNewGame) {
    scrollTo(0, 0);
    this.#isResultDue = isNewGame;
  }

  /** After each drawing, since a lattice or a hint comes later than its game. @param {Game} game */
  follow(game) {
    const result = this.#isResultDue && document.querySelector(".result");
    if (result && result.getBoundingClientRect().bottom > innerHeight) result.scrollIntoView();
    this.#isResultDue = false;

    const mark = document.querySelector(".cell.hinted") ?? document.querySelector(".cell.last") ?? document.querySelector("#lattice .poison");
    if (!mark || (game === this.#seen.game && mark === this.#seen.mark)) return;
    this.#seen = { game, mark };
    // The primes lie on both sides of 1.
    mark.scrollIntoView({ block: "nearest", inline: mark.matches(".poison") ? "center" : "nearest" });
  }
}
