/** @import { Page, View } from "./page.js" */

import { button, enable, field, onSubmit, part, setStatus, setVariables } from "./dom.js";
import { History } from "./history.js";
import { shortValue, spokenValue, verdict } from "./words.js";

const MOST_DIVISORS = 600;
const SVG = "http://www.w3.org/2000/svg";

/** The divisors by their number of prime factors. @param {bigint} number @param {bigint[]} primes */
function levelsOf(number, primes) {
  let divisors = [{ value: 1n, level: 0 }];
  for (const prime of primes) {
    const powers = [1n];
    while (number % (powers[powers.length - 1] * prime) === 0n) powers.push(powers[powers.length - 1] * prime);
    if (divisors.length * powers.length > MOST_DIVISORS)
      throw new Error(`The page draws up to ${MOST_DIVISORS} divisors. The command line takes more.`);
    divisors = powers.flatMap((power, more) => divisors.map(({ value, level }) => ({ value: value * power, level: level + more })));
  }
  const count = divisors[divisors.length - 1].level + 1;
  return Array.from({ length: count }, (_, index) => divisors.filter(({ level }) => level === index).map(({ value }) => value));
}

/** @param {Page} page @returns {View} */
export function divisorsView(page) {
  const { state, solver } = page;
  const lattice = part("lattice");
  /** @type {Map<bigint, HTMLElement>} */
  let nodes = new Map();
  let drawnNumber = "";

  /** @param {bigint} value */
  const isLeft = (value) => value > 1n && state.taken.played.every((taken) => value % BigInt(taken) !== 0n);

  /** @param {bigint | null} chosen */
  function preview(chosen) {
    for (const [value, node] of nodes)
      node.classList.toggle("doomed", chosen !== null && isLeft(chosen) && isLeft(value) && value % chosen === 0n);
  }

  /** @param {string} number @param {bigint[]} primes */
  function drawLattice(number, primes) {
    const levels = levelsOf(BigInt(number), primes);
    const across = Math.max(...levels.map((level) => level.length));
    /** @type {Map<bigint, { x: string, y: string }>} */
    const places = new Map();
    levels.forEach((level, row) =>
      level.forEach((value, index) =>
        places.set(value, { x: `${50 + (100 * (index - (level.length - 1) / 2)) / across}%`, y: `${(100 * (row + 0.5)) / levels.length}%` }),
      ),
    );
    const lines = document.createElementNS(SVG, "svg");
    lines.ariaHidden = "true";
    nodes = new Map();
    for (const [value, { x, y }] of places) {
      for (const below of primes.flatMap((prime) => places.get(value * prime) ?? [])) {
        const line = lines.appendChild(document.createElementNS(SVG, "line"));
        for (const [name, place] of Object.entries({ x1: x, y1: y, x2: below.x, y2: below.y })) line.setAttribute(name, place);
      }
      const node = button("", () => isLeft(value) && page.update(() => state.taken.play(String(value))), { "data-divisor": String(value) });
      setVariables(node, { x, y });
      for (const type of ["pointerenter", "focus"]) node.addEventListener(type, () => preview(value));
      for (const type of ["pointerleave", "blur"]) node.addEventListener(type, () => preview(null));
      nodes.set(value, node);
    }
    setVariables(lattice, { across, levels: levels.length, node: `${Math.max(54, 20 + 9 * number.length)}px` });
    lattice.replaceChildren(lines, ...nodes.values());
    drawnNumber = number;
  }

  onSubmit("number-form", () =>
    page.update(() => {
      state.number = field("number").value;
      state.taken = new History();
    }),
  );

  let askedNumber = "";
  return async (signal) => {
    if (askedNumber !== state.number) {
      lattice.replaceChildren();
      drawnNumber = "";
    }
    field("number").value = askedNumber = state.number;
    setStatus("The divisor game.");
    page.offerBest(null);
    const game = await solver.divisors(state.number, state.taken.played, signal);
    signal.throwIfAborted();
    if (game.number !== drawnNumber) drawLattice(game.number, game.primes.map(BigInt));
    const showsValues = field("show-values").checked;
    const moves = new Map(showsValues ? game.moves?.map((move) => [BigInt(move.bite), move]) : []);
    for (const [value, node] of nodes) {
      const move = moves.get(value);
      const kind = value === 1n ? "poison" : isLeft(value) ? "" : "eaten";
      node.className = `cell ${move?.leaves.outcome === "P" ? "win" : kind}`;
      node.textContent = move ? `${value}\n${shortValue(move)}` : String(value);
      node.ariaLabel = [node.textContent.replace("\n", " "), kind, move && spokenValue(move)].filter(Boolean).join(", ");
      enable(node, isLeft(value));
    }
    part("legend").hidden = moves.size === 0;
    const best = game.moves?.[0];
    if (best) page.offerBest(() => state.taken.play(best.bite));
    const { at, all } = state.taken;
    const last = at > 0 ? `Player ${2 - (at % 2)} named ${all[at - 1]}.` : `The divisors of ${game.number}.`;
    const turn = game.length === 0 ? `Only 1 is left. Player ${2 - (at % 2)} wins!` : `Player ${1 + (at % 2)} to move.`;
    setStatus(`${last} ${showsValues && game.length !== 0 ? verdict(game) : turn}`);
  };
}
