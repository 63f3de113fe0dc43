/** @import { Rows } from "./rules.js" */

/** Each board is a win for the learner, who moves first. @type {Map<string, { title: string, board: Rows, text: string[] }>} */
export const LESSONS = new Map([
  ["two-rows", {
    title: "Two rows",
    board: [7, 7],
    text: [
      "Leave the top row exactly one square longer than the bottom row. Any bite spoils that step, and one bite in the other row restores it.",
      "The smallest such step is the poison alone, and it is your opponent who gets it. Start with the far corner.",
    ],
  }],
  ["square", {
    title: "The square",
    board: [5, 5, 5, 5, 5],
    text: [
      "Bite (2,2). That leaves an L with two equal arms.",
      "Now copy: whatever your opponent takes from one arm, take the same from the other. You always have an answer, so they run out first.",
    ],
  }],
  ["stealing", {
    title: "Strategy stealing",
    board: [5, 5, 5],
    text: [
      "The first player wins every rectangle larger than the poison. Suppose that nibbling the far corner loses. Then the second player has a winning reply to it.",
      "But that reply would have taken the corner anyway. So you could have played it first, and won with it yourself.",
      "The argument names no move, and nobody knows a rule. Nibble (3,5), watch the reply, then undo and steal it.",
    ],
  }],
  ["three-rows", {
    title: "[a, a−2, 2]",
    board: [7, 5, 4],
    text: [
      "Over a third row of two squares, keep the top row two longer than the middle one: 7,5,2, then 6,4,2, and so on down to 4,2,2.",
      "If a bite breaks out of that shape, you can reach an L with equal arms, or two rows or columns with a step of one. Start with the third row.",
    ],
  }],
]);
