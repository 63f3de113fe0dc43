// All that the page shows follows from this, and it is kept in the URL.

/** @import { Bite, Rows } from "./rules.js" */

import { History } from "./history.js";
import { HORIZONS } from "./opponent.js";
import { after, allows, parsePosition, positionText, rectangle } from "./rules.js";

const VIEWS = ["play", "analyse", "learn", "explore", "divisors"];

export class State {
  view = "play";
  /** @type {History<Bite>} */
  bites = new History();
  opponent = "perfect";
  first = "you";
  lesson = "";
  /** The length of the puzzle, or 0. */
  goal = 0;
  number = "360";
  /** @type {History<string>} */
  taken = new History();

  /** @param {Rows} box The first board fits in it. */
  constructor(box) {
    this.start = rectangle(Math.min(6, box.length), Math.min(7, box[0]));
  }

  /** The start, and what each bite so far has left. */
  get positions() {
    const positions = [this.start];
    for (const bite of this.bites.played) positions.push(after(positions[positions.length - 1], bite));
    return positions;
  }

  get rows() {
    return this.bites.played.reduce(after, this.start);
  }

  get history() {
    return this.view === "divisors" ? this.taken : this.bites;
  }

  /** The computer's level, if it is playing in this view. */
  get computer() {
    if (this.view === "play") return this.opponent === "person" ? null : this.opponent;
    return this.view === "learn" && (this.lesson || this.goal) ? "perfect" : null;
  }

  /** Whether the computer moves after so many bites. */
  isComputersTurn(at = this.bites.at) {
    return this.computer !== null && (at % 2 === 0) === (this.view === "play" && this.first === "computer");
  }

  /** @param {Rows} rows */
  begin(rows) {
    this.start = rows;
    this.bites = new History();
    this.lesson = "";
    this.goal = 0;
  }

  toFragment() {
    const isDivisors = this.view === "divisors";
    const isPlay = this.view === "play";
    const entries = {
      view: this.view,
      position: positionText(this.start),
      bites: this.bites.played.join(";"),
      opponent: isPlay && this.opponent,
      first: isPlay && this.first === "computer" && this.first,
      lesson: this.lesson,
      goal: this.goal,
      number: isDivisors && this.number,
      taken: isDivisors && this.taken.played.join(","),
    };
    /** @param {string} text */
    const encoded = (text) => encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3B", ";");
    return Object.entries(entries).flatMap(([name, value]) => (value ? [`${name}=${encoded(String(value))}`] : [])).join("&");
  }

  /** Takes all that is sound, and then throws if a part is not. @param {string} fragment */
  readFragment(fragment) {
    const entries = new URLSearchParams(fragment);
    /** @param {string} name @param {string[]} allowed @param {string} usual */
    const choice = (name, allowed, usual) => allowed.find((one) => one === entries.get(name)) ?? usual;
    this.view = choice("view", VIEWS, "play");
    this.opponent = choice("opponent", [...Object.keys(HORIZONS), "person"], this.opponent);
    this.first = choice("first", ["computer"], "you");
    this.number = entries.get("number") ?? this.number;
    this.taken = new History();
    for (const divisor of entries.get("taken")?.split(",").filter(Boolean) ?? []) {
      if (!/^[1-9]\d*$/.test(divisor)) throw new Error(`The address has the divisor “${divisor}”, which is no number.`);
      this.taken.play(divisor);
    }
    this.begin(parsePosition(entries.get("position") ?? positionText(this.start)));
    this.lesson = entries.get("lesson") ?? "";
    this.goal = Number(/^\d{1,4}$/.exec(entries.get("goal") ?? "")?.[0] ?? 0);
    for (const text of entries.get("bites")?.split(";").filter(Boolean) ?? []) {
      const bite = /** @type {Bite} */ (text.split(",").map(Number));
      if (!/^\d+,\d+$/.test(text) || !allows(this.rows, bite)) throw new Error(`The address has the bite “${text}”, which is illegal.`);
      this.bites.play(bite);
    }
  }
}
