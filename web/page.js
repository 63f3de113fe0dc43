// What a view works with: its own state, the solver's replies, and the ways to change what is shown.

/** @import { Game } from "./game/record.js" */
/** @import { Child } from "./parts/elements.js" */
/** @import { Solver } from "./solvers/questions.js" */
/** @import { Choices, Schema, State } from "./state/address.js" */
/**
 * @typedef {object} Scene What a view shows. All but the cards are in sight together, on a phone too.
 * @property {string} rules In a line.
 * @property {Child} board
 * @property {Child} [buttons] They stand before all words, so that they stay under the pointer.
 * @property {string} status
 * @property {Child[]} words
 * @property {Child[]} cards
 */
/**
 * @typedef {object} Drawing
 * @property {string} title
 * @property {(page: Page) => Scene} draw It changes nothing.
 * @property {Choices} [afterMove] What any move, Undo or Redo resets.
 * @property {(page: Page) => State} [opening] What it shows when its tab is first chosen.
 * @property {boolean} [opensByName] Whether an address with nothing but its name shows that too.
 * @property {(page: Page, from: View) => State} [reopening] What it shows when its tab is chosen again.
 */
/** @typedef {Schema & Drawing} View */

import { guardDoubleClicks } from "./parts/double-clicks.js";
import { render } from "./parts/elements.js";
import { layout } from "./parts/layout.js";
import { Sight } from "./parts/sight.js";
import { viewsText } from "./parts/words.js";
import { Replies } from "./solvers/replies.js";
import { Kept } from "./state/kept.js";
import { Store } from "./state/store.js";

/** So that a player sees their own bite before the reply. */
const REPLY_MILLISECONDS = 450;

export class Page {
  /** The lessons that are won, and the shapes of the drill that are learnt. */
  progress = new Kept("localStorage", "chomp.progress", { won: /** @type {string[]} */ ([]), learnt: /** @type {string[]} */ ([]) });
  /** What stands in each field and is not yet submitted. @type {Kept<Record<string, string | undefined>>} */
  drafts = new Kept("sessionStorage", "chomp.drafts", {});
  /** Why each form was last refused, by its id, and what is wrong with the `address`. @type {Record<string, string>} */
  errors = {};
  /** What lasts only until the state changes. @type {{ pointed?: string, remark?: string }} */
  passing = {};
  #root;
  #isDrawDue = false;
  #changedAt = 0;
  #timer = 0;
  #sight = new Sight();

  /** @param {HTMLElement} root @param {View[]} views @param {Solver} solver */
  constructor(root, views, solver) {
    this.#root = root;
    this.views = views;
    this.solver = solver;
    this.replies = new Replies(solver, () => this.redraw());
    this.store = new Store(views, solver.box);
    guardDoubleClicks(root);
    addEventListener("resize", () => this.redraw());
    addEventListener("popstate", (event) => this.#followAddress(event.state !== null));
    this.#followAddress(false);
  }

  get view() {
    return /** @type {View} */ (this.store.shown);
  }

  get state() {
    return this.store.stateOf(this.view);
  }

  /** @param {Game} game @param {Choices} choices Those that change. */
  change(game, choices = {}) {
    const reset = game !== this.state.game && this.view.afterMove;
    this.store.set(this.view, { game, choices: { ...this.state.choices, ...reset, ...choices } });
    this.#changed("replaceState");
  }

  /** @param {() => Game} make If it throws, the game stays, and the reason is shown. */
  tryChange(make) {
    try {
      this.change(make());
    } catch (error) {
      this.show({ remark: /** @type {Error} */ (error).message });
    }
  }

  /** @param {Choices} choices */
  choose(choices) {
    this.change(this.state.game, choices);
  }

  /** A change that Back takes back. It brings the board into sight. @param {string} name Of a view. @param {Partial<State>} change */
  go(name, { game, choices } = {}) {
    const from = this.view;
    const view = (this.store.shown = this.viewNamed(name));
    const old = (!game && (this.store.wasShown(view) ? view.reopening?.(this, from) : view.opening?.(this))) || this.state;
    this.#leaveForms();
    this.store.set(view, { game: game ?? old.game, choices: { ...old.choices, ...choices } });
    this.#changed("pushState");
    this.#sight.arrive(Boolean(game));
  }

  /** @param {State} state One of the view's shelf. */
  bringBack(state) {
    this.store.bringBack(this.view, state);
    this.#changed("replaceState");
  }

  /** @param {string} name */
  viewNamed(name) {
    return /** @type {View} */ (this.views.find((view) => view.name === name));
  }

  /** @param {Page["passing"]} passing */
  show(passing) {
    Object.assign(this.passing, passing);
    this.redraw();
  }

  /** While it draws, a view may ask for the computer's move. The next drawing withdraws that. @param {() => void} move */
  afterPause(move) {
    const pause = matchMedia("(prefers-reduced-motion)").matches ? 0 : REPLY_MILLISECONDS;
    this.#timer = setTimeout(move, this.#changedAt + pause - performance.now());
  }

  redraw() {
    if (!this.#isDrawDue) queueMicrotask(() => this.#draw());
    this.#isDrawDue = true;
  }

  #leaveForms() {
    this.errors = {};
    this.replies.cancel(true);
  }

  /** @param {boolean} isRetraced */
  #followAddress(isRetraced) {
    this.#leaveForms();
    const fragment = location.hash.slice(1);
    const name = new URLSearchParams(fragment).get("view");
    const fault = this.store.open(fragment, isRetraced) ?? "";
    const opening = this.view.opensByName && fragment === `view=${name}` && this.view.opening?.(this);
    if (opening) this.store.set(this.view, opening);
    this.errors.address = name && !this.viewNamed(name) ? `This page has no view “${name}”. ${viewsText(this.views)}` : fault;
    this.#changed("replaceState");
  }

  /** @param {"pushState" | "replaceState"} method */
  #changed(method) {
    const address = `#${this.store.fragment}`;
    history[address === location.hash ? "replaceState" : method]("written", "", address);
    this.progress.retry();
    this.passing = {};
    this.#changedAt = performance.now();
    this.redraw();
  }

  #draw() {
    this.#isDrawDue = false;
    clearTimeout(this.#timer);
    const focused = document.activeElement;
    render(this.#root, layout(this, this.view.draw(this)));
    this.replies.dropUnasked();
    if (!focused?.isConnected) document.getElementById("status")?.focus({ preventScroll: true });
    this.#sight.follow(this.state.game);
  }
}
