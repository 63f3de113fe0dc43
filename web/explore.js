/** @import { Page, View } from "./page.js" */
/** @import { Rows } from "./rules.js" */
/** @import { Family } from "./solver.js" */

import { button, buttonList, field, onSubmit, paragraph, part, setStatus, setVariables } from "./dom.js";
import { Grid } from "./grid.js";
import { parsePosition, positionText, rectangle } from "./rules.js";

const MEMBERS_SHOWN = 12;

/** The position's fixed part and second arm, and the position with other arms. @param {Rows} rows @param {string} arms */
function seenAsMember(rows, arms) {
  if (arms === "below") {
    const fixed = rows.slice(2);
    /** @param {number} a @param {number} b */
    const member = (a, b) => [a, b, ...fixed].filter(Boolean);
    return { fixed, b: rows[1] ?? 0, member, form: `[${["*", "*", ...fixed].join(", ")}]`, arm: "second row" };
  }
  const fixed = rows.slice(1).map((length) => length - 1).filter(Boolean);
  /** @param {number} a @param {number} b */
  const member = (a, b) => [a, ...Array.from({ length: b - 1 }, (_, row) => 1 + (fixed[row] ?? 0))];
  return { fixed, b: rows.length, member, form: `any first row and column round ${positionText(fixed) || "nothing"}`, arm: "first column" };
}

/** The first arm of the P-position with that second arm, if there is one. @param {Family} family @param {number} b */
function firstArm({ start, offsets, sporadic }, b) {
  if (start !== null && offsets && b >= start) return b + offsets[(b - start) % offsets.length];
  return sporadic.find((pair) => pair[1] === b)?.[0];
}

/** @param {Family} family @param {string} arm */
function familyText({ proved, formula, observed_to: observedTo, sporadic }, arm) {
  const pattern = formula ? `${formula}${sporadic.length > 0 ? `, and ${sporadic.length} before those` : ""}` : "";
  if (!proved) return `Observed to ${observedTo} cells in the ${arm}, and not proved: ${pattern || "no pattern so far"}.`;
  return formula ? `Proved: ${pattern}.` : `Proved: there are just ${sporadic.length}.`;
}

/** Sizes and chances span many powers of ten, so their shades go by the logarithm. @param {string} by @param {number} value */
function mapSquare(by, value) {
  if (by === "book") return { label: String(value), weight: Math.log1p(value) };
  if (["length", "openings", "only_bites"].includes(by)) return { label: String(value), weight: value };
  const weight = value > 0 ? -Math.log(value) : 0;
  if (value === 0 || value >= 0.1) return { label: `${Math.floor(100 * value + 1e-9)}%`, weight };
  return { label: value >= 0.001 ? `${(100 * value).toFixed(1)}%` : value.toExponential(0), weight };
}

/** @param {Page} page @returns {View} */
export function exploreView(page) {
  const { state, solver } = page;
  const map = new Grid(part("map"), ([height, width]) =>
    page.update(() => {
      state.begin(rectangle(height, width));
      state.view = "analyse";
      part("best").hidden = false;
      part("best").focus();
      scrollTo(0, 0);
    }),
  );

  /** @type {View} */
  async function drawMap(signal) {
    const box = parsePosition(field("map-box").value);
    if (box[0] !== box.at(-1)) throw new Error("The map needs a box, such as 13x13.");
    const by = field("map-by").value;
    const values = await solver.map(box, by, signal);
    signal.throwIfAborted();
    const squares = values.map((value) => mapSquare(by, value));
    const most = Math.max(1, ...squares.map(({ weight }) => weight));
    map.resize(box.length, box[0]);
    map.forEach((square, [row, column]) => {
      const { label, weight } = squares[(row - 1) * box[0] + column - 1];
      square.textContent = label;
      square.ariaLabel = square.title = `${row} by ${column}, ${by.replace("_", " ")} ${label}`;
      square.classList.toggle("long", label.length > 3);
      square.classList.toggle("dark", weight / most > 0.62);
      setVariables(square, { share: weight / most });
    });
  }

  /** @type {View} */
  async function drawFamily(signal) {
    const { rows } = state;
    const arms = field("arms").value;
    const { fixed, b, member, form, arm } = seenAsMember(rows, arms);
    const heading = paragraph(`The lost positions ${arms === "below" ? "of the form" : "with"} ${form}.`);
    part("family").replaceChildren(heading);
    const family = await solver.family(arms, fixed, signal).catch((/** @type {Error} */ error) => error);
    signal.throwIfAborted();
    if (family instanceof Error) {
      part("family").append(paragraph(family.message));
      return;
    }
    const members = [...family.sporadic];
    const last = family.observed_to ?? Infinity;
    for (let next = family.start ?? Infinity; members.length < MEMBERS_SHOWN && next < last; ++next)
      members.push([firstArm(family, next) ?? 0, next]);
    const own = firstArm(family, b);
    const place = own === rows[0] ? "The position shown is one of them." : own ? `With its ${arm} of ${b}, the lost one has a first row of ${own}.` : `None has its ${arm} of ${b}.`;
    const buttons = members.slice(0, MEMBERS_SHOWN).map(([first, second]) => {
      const text = positionText(member(first, second));
      return button(text, () => page.update(() => state.begin(parsePosition(text))));
    });
    part("family").append(paragraph(familyText(family, arm)), paragraph(b <= last ? place : ""), buttonList(buttons));
  }

  field("map-box").value = `${solver.box.length}x${solver.box[0]}`;
  onSubmit("map-form", () => page.update());
  for (const id of ["map-by", "arms"]) field(id).addEventListener("change", () => page.update());

  return async (signal) => {
    setStatus(`Position ${positionText(state.rows)}.`);
    await Promise.all([drawMap(signal), drawFamily(signal)]);
  };
}
