// The lost positions that differ from the one on the board only in two arms.

/** @import { Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */
/** @import { Family } from "../solvers/questions.js" */

import { boardText, parseBoard, rowsText } from "../game/notation.js";
import { newGame } from "../game/record.js";
import { button, buttonList, card, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { fieldOf } from "../parts/forms.js";
import { picture } from "../parts/picture.js";
import { counted } from "../parts/words.js";
import { familyOf } from "../solvers/questions.js";

const MEMBERS_SHOWN = 8;
export const ARMS = { below: "the first two rows", core: "the first row and column" };

/** The position's fixed part and second arm, and the position with other arms. @param {Rows} rows @param {string} arms */
function seenAsMember(rows, arms) {
  if (arms === "below") {
    const fixed = rows.slice(2);
    /** @param {number} first @param {number} second */
    const member = (first, second) => [first, second, ...fixed].filter(Boolean);
    const kind = fixed.length > 0 ? "that differ from this one only in the first two rows" : "with two rows at most";
    return { fixed, own: rows[1] ?? 0, member, kind, arm: "second row" };
  }
  const fixed = rows.slice(1).map((length) => length - 1).filter(Boolean);
  /** @param {number} first @param {number} second */
  const member = (first, second) => [first, ...Array.from({ length: second - 1 }, (_, row) => 1 + (fixed[row] ?? 0))];
  const kind = fixed.length > 0 ? "that differ from this one only in the first row and column" : "in the shape of an L";
  return { fixed, own: rows.length, member, kind, arm: "first column" };
}

/** The first arm of the P-position with that second arm, if there is one. @param {Family} family @param {number} second */
function firstArm({ start, offsets, sporadic }, second) {
  if (start !== null && offsets && second >= start) return second + offsets[(second - start) % offsets.length];
  return sporadic.find((pair) => pair[1] === second)?.[0];
}

/** @param {Family} family @param {string} arm */
function familyText({ proved, start, offsets, observed_to: observedTo, sporadic }, arm) {
  const period = start === null ? 0 : (offsets?.length ?? 0);
  const from = sporadic.length > 0 ? `After the first ${sporadic.length === 1 ? "one" : sporadic.length}, add` : "Add";
  const rule = `${from} ${counted(period, "square")} to the first row and to the ${arm} of any of them, and you get another.`;
  if (!proved) return `Checked up to ${observedTo} squares in the ${arm}, and not proved. ${period > 0 ? rule : "No pattern shows so far."}`;
  return period > 0 ? `They are proved to go on for ever. ${rule}` : `Proved: there ${sporadic.length === 1 ? "is" : "are"} just ${sporadic.length}.`;
}

/** One with a long period says no more than the rule does. @param {Family} family */
const formulaNote = ({ proved, formula, offsets }) =>
  proved && formula && offsets?.length === 1 && h("p", { class: "quiet" }, `Proved: ${formula}. Those are their row lengths, and a is a whole number.`);

/** @param {Page} page @param {Rows} rows */
function showMember(page, rows) {
  page.tryChange(() => newGame(boardText(parseBoard(rowsText(rows)))));
}

/** @param {Page} page @param {Rows} rows @param {Family} family */
function familyParts(page, rows, family) {
  const { own, member, arm } = seenAsMember(rows, page.state.choices.arms);
  const members = [...family.sporadic];
  const last = family.observed_to ?? Infinity;
  for (let next = family.start ?? Infinity; members.length < MEMBERS_SHOWN && next < last; ++next) members.push([firstArm(family, next) ?? 0, next]);
  const lost = firstArm(family, own);
  const other = lost ? `The position shown would be one of them, if its first row had ${counted(lost, "square")}.` : `None of them has ${counted(own, "square")} in its ${arm}, as the position shown has.`;
  const shapes = members.slice(0, MEMBERS_SHOWN).map(([first, second]) => member(first, second));
  return [
    buttonList(shapes.map((shape) => button(picture(shape, rowsText(shape)), () => showMember(page, shape)))),
    own <= last && h("p", {}, lost === rows[0] ? "The position shown is one of them." : other),
    h("p", {}, familyText(family, arm)),
    formulaNote(family),
  ];
}

/** @param {Page} page @param {Rows} rows */
export function familyCard(page, rows) {
  const { arms } = page.state.choices;
  const { fixed, kind } = seenAsMember(rows, arms);
  const { value, failure } = page.replies.to(familyOf(arms, fixed));
  return card("family", "The family of this position",
    fieldOf(page, { key: "arms", label: "Let these vary", value: arms, options: ARMS, isLive: true }),
    h("p", {}, `The lost positions ${kind}. Hand one to your opponent, and you can win.`),
    trouble(page, failure, "That family is too large to work out here. Bite some of the board away."),
    value && familyParts(page, rows, value),
  );
}
