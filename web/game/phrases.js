// The words in which chomp teaches, on the page and on paper. The build also turns each line into a constant of
// teach/phrases.hpp, so a phrase keeps to one line. {0}, {1} and {2} are filled in.

export const PHRASES = {
  // What a bite can leave. Each of the first six tells its shapes from all others.
  poison: "only the poison",
  equalArms: "an L with equal arms",
  twoRows: "just two rows, the top one exactly one square longer",
  twoColumns: "just two columns, the left one exactly one square longer",
  threeRows: "just three rows, with a step of exactly two over a bottom row of two squares",
  threeColumns: "just three columns, with a step of exactly two beside a last column of two squares",
  otherLoss: "a shape from which every bite loses",

  // {0} is a bite, and the last is one of the shapes above.
  winningBite: "Bite {0}: that leaves {1}.",
  winningReply: "If your opponent bites {0}, bite {1}: that leaves {2}.",
  goFirst: "Go first, and bite {0}: that leaves {1}.",
  goSecond: "Go second: this is {0}.",

  // Why those shapes are lost.
  poisonIdea: "Whoever is left with only the poison has lost.",
  equalArmsIdea: "Whatever your opponent takes from one arm, take the same from the other.",
  twoRowsIdea: "Every bite spoils that step, and one bite in the other row makes it again, or leaves only the poison.",
  twoColumnsIdea: "Every bite spoils that step, and one bite in the other column makes it again, or leaves only the poison.",
  threeLinesIdea: "After any bite you can make that step again, or leave an L with equal arms, two rows or columns with a step of one, or only the poison.",
  otherLossIdea: "Whatever your opponent bites, you have a reply that wins.",
};

/** @param {string} phrase @param {string[]} words */
export const filledIn = (phrase, ...words) => phrase.replace(/\{(\d)\}/g, (_, place) => words[place]);
