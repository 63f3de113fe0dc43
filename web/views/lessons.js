/** @import { Rows } from "../game/boards.js" */
/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} board A win for the learner, who moves first.
 * @property {string} start What to do first. A picture of that bite follows.
 * @property {string} [later] What to do on the later turns. Without it, a picture shows the shape to leave.
 * @property {string} why
 * @property {Rows[]} [lost] The lost shapes that `why` speaks of. Each is drawn with its mirror image.
 */

/** In the order in which to take them. @type {Map<string, Lesson>} */
export const LESSONS = new Map([
  ["first-game", {
    title: "Your first game",
    board: "2x3",
    start: "Take just the far corner, which has the dot in this picture. It is in row 2 and column 3, so we call it (2,3).",
    why: "Some shapes are traps: whoever must bite next will lose, if the other player makes no mistake. To win, leave your opponent a trap on every turn. Here are some small ones.",
    lost: [[1], [2, 1], [3, 2]],
  }],
  ["two-rows", {
    title: "Two rows",
    board: "2x7",
    start: "Make a step: leave the top row exactly one square longer than the bottom row.",
    later: "Make the step again: leave the top row exactly one square longer than the bottom row. If you can leave only the poison, do that.",
    why: "Every bite spoils the step, and one bite in the other row makes it again, or leaves only the poison. The shape shrinks until your opponent has only the poison. It works with two columns too.",
    lost: [[4, 3]],
  }],
  ["square", {
    title: "The square",
    board: "5x5",
    start: "One big bite turns the square into an L.",
    later: "Now copy: whatever the computer took from one arm, take the same from the other.",
    why: "You can always copy, so your opponent runs out of bites first. This wins every square bar, however big.",
    lost: [[4, 1, 1, 1], [3, 1, 1], [2, 1]],
  }],
  ["stealing", {
    title: "Strategy stealing",
    board: "3x5",
    start: "Nibble just the far corner, (3,5), and watch the reply.",
    why: "Maybe nibbling the far corner wins. If not, your opponent has a reply that wins. But that reply would take the corner too, so you can steal it and play it first. So the first player can win every full bar of two squares or more. This does not tell you which bite wins, and nobody knows a rule for that.",
  }],
  ["three-rows", {
    title: "Three rows",
    board: "7,5,4",
    start: "The top row is two squares longer than the middle one: a step of two. Keep that, and leave just two squares in the third row.",
    later: "Make the step of two again, over a third row of two squares. If you cannot, leave a trap from an earlier lesson.",
    why: "A step of two over a bottom row of two squares is a trap, however long it is. After any bite you can make that step again, or leave a trap from an earlier lesson.",
    lost: [[5, 3, 2], [4, 2, 2]],
  }],
  ["book", {
    title: "Win 4x7",
    board: "4x7",
    start: "Find all the traps below, to earn their ticks. Open like this.",
    later: "Leave one of the shapes below, or a trap from an earlier lesson.",
    why: "Whatever the computer bites, you can leave one of this lesson's shapes, or a trap from an earlier lesson, like those drawn here. The computer leads you to the shapes that have no tick yet.",
    lost: [[3, 1, 1], [4, 3], [4, 2, 2]],
  }],
]);
