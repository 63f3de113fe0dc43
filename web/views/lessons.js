/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} board A win for the learner, who moves first.
 * @property {string} start What to do first.
 * @property {string} [later] What to do on the later turns. Without it, a picture shows the shape to leave.
 * @property {string} why
 */

/** In the order in which to take them. @type {Map<string, Lesson>} */
export const LESSONS = new Map([
  ["first-game", {
    title: "Your first game",
    board: "2x3",
    start: "Take just the far corner: row 2, column 3. We write that bite as (2,3).",
    why: "Some shapes are lost for whoever must bite next. To win, hand your opponent such a shape on every turn. These lessons show you which they are.",
  }],
  ["two-rows", {
    title: "Two rows",
    board: "2x7",
    start: "Leave the top row exactly one square longer than the bottom row. Start with the far corner.",
    later: "Make the step again: the top row exactly one square longer than the bottom row.",
    why: "Any bite spoils the step, and one bite in the other row restores it. The smallest step is the poison alone, and it is your opponent who gets it.",
  }],
  ["square", {
    title: "The square",
    board: "5x5",
    start: "Bite (2,2). That leaves an L with two equal arms.",
    later: "Now copy: whatever the computer took from one arm, take the same from the other.",
    why: "You always have an answer, so your opponent runs out of bites first. This wins every square, however large.",
  }],
  ["stealing", {
    title: "Strategy stealing",
    board: "3x5",
    start: "Nibble the far corner, (3,5), and watch the reply.",
    why: "If nibbling the far corner loses, the second player has a winning reply. But that reply would have taken the corner anyway, so the first player could have played it at once. So the first player wins every rectangle but the lone poison. The argument names no bite, and nobody knows a rule for finding it.",
  }],
  ["three-rows", {
    title: "Three rows",
    board: "7,5,4",
    start: "Over a third row of two squares, leave the top row two longer than the middle one. Start with the third row.",
    later: "Make the step of two again. If you cannot, leave an L with equal arms, or two rows or columns with a step of one.",
    why: "The shapes 7,5,2, then 6,4,2, and so on down to 4,2,2 are all lost. A bite that breaks out of them lets you reach a shape of an earlier lesson.",
  }],
  ["book", {
    title: "Win 4x7",
    board: "4x7",
    start: "Open with (3,4). That leaves the last of the shapes below.",
    later: "Leave one of the shapes below, either way round, or a shape of an earlier lesson.",
    why: "With the shapes of the earlier lessons, these answer every defence on 4x7. The computer steers each game towards those that you have not yet found, and returns to those that you miss.",
  }],
]);
