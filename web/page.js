// What the views share: the state, the bar, the solver, and the work under way.

/** @import { Bite } from "./rules.js" */
/** @import { Progress, Solver } from "./solver.js" */
/** @typedef {(signal: AbortSignal) => Promise<void>} View Fills in what the state calls for. */

import { Bar } from "./bar.js";
import { enable, field, part } from "./dom.js";
import { chooseBite } from "./opponent.js";
import { after, allows, positionText, requireDrawable } from "./rules.js";
import { serverSolver } from "./solver.js";
import { State } from "./state.js";
import { storedSolver } from "./stored-solver.js";

/** So that a player sees their own bite before the reply. */
const REPLY_MILLISECONDS = 450;

export class Page {
  /** @type {Record<string, View>} */
  views = {};
  bar = new Bar((cell) => this.#choose(cell));
  /** The bites that the computer had to guess. @type {WeakSet<Bite>} */
  guesses = new WeakSet();
  #work = new AbortController();
  /** The last one that the page wrote itself. @type {string | null} */
  #fragment = null;
  /** @type {Map<string, Progress>} */
  #jobs = new Map();

  constructor() {
    const packed = document.getElementById("stored-box")?.textContent;
    /** @type {Solver} */
    this.solver = packed ? storedSolver(JSON.parse(packed)) : serverSolver((job, progress) => this.#showProgress(job, progress));
    this.state = new State(this.solver.box);
  }

  get isEditing() {
    return this.state.view === "analyse" && field("edit").checked;
  }

  /** Changes the state, and shows the result. A change that throws shows its message. @param {() => void} change */
  update(change = () => {}) {
    try {
      change();
    } catch (error) {
      this.complain(error, false);
      return;
    }
    this.#work.abort();
    this.#work = new AbortController();
    this.#draw();
    this.run(this.views[this.state.view]);
  }

  /** Starts work that ends at the next change. @param {View} work */
  run(work) {
    const { signal } = this.#work;
    work(signal).catch((error) => signal.aborted || this.complain(error, true));
  }

  cancel() {
    this.#work.abort();
    this.#work = new AbortController();
    this.complain(new Error("Cancelled."), true);
    part("retry").focus();
  }

  /** @param {unknown} error @param {boolean} mayRetry */
  complain(error, mayRetry) {
    part("trouble").hidden = false;
    part("retry").hidden = !mayRetry;
    part("error").textContent = error instanceof Error ? error.message : String(error);
  }

  /** @param {AbortSignal} signal */
  async computerBites(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, matchMedia("(prefers-reduced-motion)").matches ? 0 : REPLY_MILLISECONDS));
    const { bite, isGuess } = await chooseBite(this.solver, this.state.rows, this.state.computer ?? "perfect", signal);
    await pause;
    if (signal.aborted) return;
    if (isGuess) this.guesses.add(bite);
    this.update(() => this.state.bites.play(bite));
  }

  /** Sets what the button for the best move does, if anything. @param {(() => void) | null} change */
  offerBest(change) {
    enable(part("best"), change !== null);
    part("best").onclick = change && (() => this.update(change));
  }

  /** Undoes or redoes, as far as a person's turn. @param {number} direction */
  step(direction) {
    const { history } = this.state;
    const at = history.at + direction * (this.state.isComputersTurn(history.at + direction) ? 2 : 1);
    if (this.#canStep(direction)) this.update(() => history.goTo(at));
  }

  /** @param {number} direction */
  #canStep(direction) {
    const { at, all } = this.state.history;
    return direction > 0 ? at < all.length : at > (this.state.isComputersTurn(0) ? 1 : 0);
  }

  /** @param {Bite} cell */
  #choose(cell) {
    const { state } = this;
    const { rows } = state;
    const [row, column] = cell;
    if (!this.isEditing) {
      if (allows(rows, cell) && !state.isComputersTurn()) this.update(() => state.bites.play(cell));
      return;
    }
    const grown = Array.from({ length: Math.max(rows.length, row) }, (_, index) => Math.max(rows[index] ?? 0, index < row ? column : 0));
    this.update(() => {
      const edited = allows(rows, cell) ? after(rows, cell) : grown;
      requireDrawable(edited.length, edited[0]);
      state.begin(edited);
    });
  }

  #draw() {
    const { state } = this;
    for (const element of document.querySelectorAll("[data-in]"))
      element.toggleAttribute("hidden", !element.getAttribute("data-in")?.split(" ").includes(state.view));
    for (const tab of document.querySelectorAll("[data-view]")) tab.ariaCurrent = tab.getAttribute("data-view") === state.view ? "page" : null;
    part("trouble").hidden = true;
    field("position").value = positionText(state.start);
    enable(part("restart"), state.history.at > 0);
    enable(part("undo"), this.#canStep(-1));
    enable(part("redo"), this.#canStep(1));
    const { positions, rows, start } = state;
    this.bar.draw(rows, positions.at(-2) ?? rows, start, this.isEditing);
    // Back returns to the view before, and not to each bite.
    const isNewView = this.#fragment === location.hash && new URLSearchParams(location.hash.slice(1)).get("view") !== state.view;
    history[isNewView ? "pushState" : "replaceState"](null, "", `#${state.toFragment()}`);
    this.#fragment = location.hash;
  }

  /** @param {string} job @param {Progress | null} progress */
  #showProgress(job, progress) {
    if (progress) this.#jobs.set(job, progress);
    else this.#jobs.delete(job);
    const [shown] = this.#jobs.values();
    part("busy").hidden = !shown;
    part("task").textContent = shown?.task ? `Solving: ${shown.task}` : "Solving";
    if (shown?.fraction) part("progress").setAttribute("value", String(shown.fraction));
    else part("progress").removeAttribute("value");
  }
}
