// The state of each view, which only that view changes. A game that a change would lose goes on its view's shelf.

/** @import { Rows } from "../game/boards.js" */
/** @import { Schema, State } from "./address.js" */

import { contains } from "../game/record.js";
import { entriesOf, fragmentOf, readState } from "./address.js";
import { Kept } from "./kept.js";

const MOST_SHELVED = 100;

export class Store {
  /** @type {Map<Schema, State>} */
  #states = new Map();
  /** For each view, the addresses of its earlier games, the latest first. @type {Kept<Record<string, string[]>>} */
  #shelves = new Kept("sessionStorage", "chomp.earlier", {});
  /** @type {Map<string, State>} */
  #readShelved = new Map();
  #schemas;
  #box;

  /** @param {Schema[]} schemas @param {Rows} box The usual boards fit in it. */
  constructor(schemas, box) {
    this.#schemas = schemas;
    this.#box = box;
    this.shown = schemas[0];
  }

  /** @param {Schema} schema */
  stateOf(schema) {
    return this.#states.get(schema) ?? readState(schema, () => null, this.#box).state;
  }

  /** @param {Schema} schema */
  wasShown(schema) {
    return this.#states.has(schema);
  }

  /** The latest first. @param {Schema} schema @returns {State[]} */
  shelfOf(schema) {
    return (this.#shelves.content[schema.name] ?? []).map((fragment) => {
      const key = `${schema.name} ${fragment}`;
      const entries = new URLSearchParams(fragment);
      const state = this.#readShelved.get(key) ?? readState(schema, (name) => entries.get(name), this.#box).state;
      this.#readShelved.set(key, state);
      return state;
    });
  }

  /** Whether the view has all that a person put into the state, in its game or on its shelf. @param {Schema} schema @param {State} state */
  has(schema, state) {
    return !this.#isMade(schema, state) || [this.stateOf(schema), ...this.shelfOf(schema)].some(({ game }) => contains(game, state.game));
  }

  /** @param {Schema} schema @param {State} state */
  set(schema, state) {
    const old = this.stateOf(schema);
    this.#states.set(schema, state);
    this.#shelves.retry();
    if (contains(state.game, old.game) || !this.#isMade(schema, old)) return;
    this.#shelve(schema, [old, ...this.shelfOf(schema).filter(({ game }) => !contains(old.game, game))]);
  }

  /** @param {Schema} schema @param {State} state One of its shelf. */
  bringBack(schema, state) {
    this.#shelve(schema, this.shelfOf(schema).filter((other) => other !== state));
    this.set(schema, state);
  }

  get isSaved() {
    return this.#shelves.isSaved;
  }

  get fragment() {
    const others = this.#schemas.filter((schema) => schema !== this.shown && this.wasShown(schema));
    return fragmentOf([
      ["view", this.shown.name],
      ...entriesOf(this.shown, this.stateOf(this.shown)),
      ...others.flatMap((schema) =>
        entriesOf(schema, this.stateOf(schema)).map(([key, value]) => /** @type {[string, string]} */ ([`${schema.name}.${key}`, value])),
      ),
    ]);
  }

  /**
   * Returns what is wrong with the address, if anything is.
   * @param {string} fragment
   * @param {boolean} isRetraced After Back or Forward. That goes to another view as it is now, or to another game, and rewinds none.
   */
  open(fragment, isRetraced) {
    const entries = new URLSearchParams(fragment);
    const left = this.shown;
    this.shown = this.#schemas.find(({ name }) => name === entries.get("view")) ?? this.#schemas[0];
    if (isRetraced && this.shown !== left && this.wasShown(this.shown)) return undefined;
    const named = this.#schemas.filter(({ name }) => !isRetraced && [...entries.keys()].some((key) => key.startsWith(`${name}.`)));
    const faults = [...new Set([this.shown, ...named])].map((schema) => {
      const { state, fault } = readState(schema, (key) => entries.get(schema === this.shown ? key : `${schema.name}.${key}`), this.#box);
      const { game } = this.stateOf(schema);
      const hasGoneOn = contains(game, state.game) && (game.at > state.game.at || !contains(state.game, game));
      if (!isRetraced || !hasGoneOn) this.set(schema, state);
      return fault;
    });
    return faults.find(Boolean);
  }

  /** Whether a person has put anything into it. @param {Schema} schema @param {State} state */
  #isMade(schema, { game, choices }) {
    return game.moves.length > 0 || game.start !== schema.usualStart(this.#box, choices);
  }

  /** @param {Schema} schema @param {State[]} states */
  #shelve(schema, states) {
    const fragments = new Set(states.map((state) => fragmentOf(entriesOf(schema, state))));
    this.#shelves.update(() => ({ [schema.name]: [...fragments].slice(0, MOST_SHELVED) }));
  }
}
