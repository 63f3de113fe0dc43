// Lessons, puzzles and “first or second?”. With none of them, it explains the position that is on the board.

/** @import { Page, View } from "../page.js" */
/** @import { Analysis, Book } from "../solvers/questions.js" */
/** @import { Coaching } from "./coach.js" */
/** @import { Lesson } from "./lessons.js" */

import { fitsIn, isOver, legalBites } from "../game/boards.js";
import { biteText, parseBoard } from "../game/notation.js";
import { chooseMove } from "../game/opponent.js";
import { boardOf, newGame, positionName, rewound, withMove } from "../game/record.js";
import { bar } from "../parts/bar.js";
import { button, card, checkbox, gameButtons, shelfCard, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { boardForm, form } from "../parts/forms.js";
import { mirroredPictures } from "../parts/picture.js";
import { TOO_LARGE, rulesOf, verdict } from "../parts/words.js";
import { analysisOf } from "../solvers/questions.js";
import { BITES } from "../state/address.js";
import { bookShapes, coachDrill, hasLearntAll } from "./book-lesson.js";
import { coach } from "./coach.js";
import { explanationCard } from "./explanation.js";
import { LESSONS } from "./lessons.js";
import { playView } from "./play.js";
import { newPuzzle } from "./puzzles.js";
import { lessonBook } from "./right-bite.js";
import { SIDES, drawSides, sidesForm } from "./sides.js";

const GOALS = ["5", "3", "7", "9", "11", "15", "19"];
const NO_EXERCISE = { lesson: "", goal: "", side: "", missed: "", values: "" };

/** @param {Page} page */
const lessonsOffered = (page) => [...LESSONS].filter(([, { board }]) => fitsIn(parseBoard(board)[0], page.solver.box));

/** @param {string} key */
const lessonState = (key) => ({ game: newGame(LESSONS.get(key)?.board ?? "1"), choices: { ...NO_EXERCISE, lesson: key } });

/** @param {Page} page @param {string} key */
const isWon = (page, key) => page.progress.content.won.includes(key);

/** @param {Page} page */
function lessonsCard(page) {
  const buttons = lessonsOffered(page).map(([key, { title, board }], index) => {
    const isOpen = key === page.state.choices.lesson && board === page.state.game.start;
    const open = () => page.go("learn", isOpen && !isOver(boardOf(page.state.game)) ? {} : lessonState(key));
    return button(`${index + 1}. ${title}${isWon(page, key) ? " ✓" : ""}`, open, { "data-lesson": key, "aria-current": isOpen ? "step" : undefined });
  });
  return buttons.length > 0 && card("lessons", "Lessons", h("div", { class: "row" }, buttons));
}

/** @param {Page} page */
function puzzleForm(page) {
  // An object lists keys that are whole numbers in rising order.
  const options = Object.fromEntries(GOALS.map((goal) => [goal, goal]));
  return form(page, {
    id: "puzzle-form",
    fields: [{ key: "win-in", label: "Win in", value: page.state.choices["win-in"], options, isLive: true }],
    action: "New puzzle",
    submit: async ({ "win-in": goal }) => page.go("learn", { game: await newPuzzle(page, goal), choices: { ...NO_EXERCISE, goal } }),
  });
}

/** @param {Page} page @param {Analysis | undefined} analysis @param {boolean} isSlip */
function exerciseStatus({ state: { game, choices } }, analysis, isSlip) {
  const goal = Number(choices.goal);
  if (isOver(boardOf(game))) {
    if (game.at % 2 === 0) return "You are left with the poison.";
    return goal && game.at > goal ? `You win, but in ${game.at}. It can be done in ${goal}.` : "Solved: you win!";
  }
  if (game.at % 2 === 1) return `You bit ${biteText(game.moves[game.at - 1])}. The computer is to move.`;
  const last = game.at > 0 ? `The computer bit ${biteText(game.moves[game.at - 1])}. ` : "";
  if (isSlip || !goal || analysis?.outcome !== "N") return `${last}Your move.`;
  if (game.at + (analysis.length ?? 0) > goal) return `${last}Your move. You can still win, but not in ${goal}: Undo to find a faster way.`;
  return `${last}Your move: win in ${analysis.length}.`;
}

/** Marks the lesson as won, if the last bite has done that. @param {Page} page @param {Book | undefined} book */
function noteProgress(page, book) {
  const { game, choices } = page.state;
  const isDone = book ? hasLearntAll(page, book) : isOver(boardOf(game));
  if (choices.lesson && isDone) page.progress.update(({ won }) => ({ won: [...new Set([...won, choices.lesson])] }));
}

/** @param {Page} page @param {Coaching} coaching */
function letComputerDefend(page, { defend }) {
  const { game } = page.state;
  const { value } = page.replies.to(analysisOf(game));
  const choose = defend ?? (value && (() => chooseMove(legalBites(boardOf(game)).map(String), value, "perfect").move));
  if (choose) page.afterPause(() => page.change(withMove(game, choose())));
}

/** @param {Page} page */
function nextLessonButton(page) {
  const keys = lessonsOffered(page).map(([key]) => key);
  const next = keys[keys.indexOf(page.state.choices.lesson) + 1];
  return next && h("p", {}, button(`Next lesson: ${LESSONS.get(next)?.title}`, () => page.go("learn", lessonState(next)), { id: "next", class: "main" }));
}

/** @param {Lesson} lesson */
const whyCard = ({ title, why, lost }) =>
  card("why", `${title}: why it works`, h("p", {}, why), lost && h("div", { class: "row shapes compared" }, lost.map(mirroredPictures)));

/** @param {Page} page */
function drawExercise(page) {
  const { game, choices } = page.state;
  const board = boardOf(game);
  const lesson = LESSONS.get(choices.lesson);
  const { value: book, failure: noBook } = lessonBook(page) ?? {};
  const { value, failure } = page.replies.to(analysisOf(game));
  const coaching = lesson && book ? coachDrill(page, book, lesson, coach(page)) : coach(page);
  const isOwnTurn = game.at % 2 === 0;
  const waitsForBook = choices.lesson === "book" && !book;
  if (!isOwnTurn && !isOver(board) && !waitsForBook) letComputerDefend(page, coaching);
  /** @param {string} move */
  function bite(move) {
    if (coaching.bite) coaching.bite(move);
    else page.change(withMove(game, move));
    noteProgress(page, book);
  }
  return {
    board: bar(page, { bite: isOwnTurn && !waitsForBook ? bite : undefined, analysis: choices.values && isOwnTurn ? value : undefined }),
    status: exerciseStatus(page, value, Boolean(coaching.isSlip)),
    words: [
      trouble(page, failure ?? noBook, TOO_LARGE),
      coaching.step,
      lesson && isOver(board) && !isOwnTurn && nextLessonButton(page),
      book && bookShapes(page, book),
      gameButtons(page, [checkbox(page, "values", "Show values")], (at) => at % 2 === 1),
    ],
    cards: [lesson && whyCard(lesson), choices.values && isOwnTurn && explanationCard(page)],
  };
}

/** @param {Page} page */
function drawStudy(page) {
  const { game, choices } = page.state;
  const { value, failure } = page.replies.to(analysisOf(game));
  return {
    board: bar(page, { bite: (move) => page.change(withMove(game, move)), analysis: choices.values ? value : undefined }),
    status: `${positionName(game)}. ${value ? verdict(value) : ""}`,
    words: [trouble(page, failure, TOO_LARGE), gameButtons(page, [checkbox(page, "values", "Show values")])],
    cards: [!failure && explanationCard(page), null],
  };
}

/** @param {Page} page */
function drawLearn(page) {
  const { game, choices } = page.state;
  const start = boardOf(rewound(game, 0));
  const isExercise = choices.lesson ? LESSONS.get(choices.lesson)?.board === game.start : choices.goal && start.length === 1;
  const asksSide = choices.side && start.length === 1 && game.at === 0;
  const scene = isExercise ? drawExercise(page) : asksSide ? drawSides(page) : drawStudy(page);
  const forms = [sidesForm(page, NO_EXERCISE), puzzleForm(page), boardForm(page, "Explain", [], NO_EXERCISE)];
  const cards = [...scene.cards, lessonsCard(page), ...forms, shelfCard(page)];
  return { ...scene, rules: rulesOf(start), cards };
}

/** @type {View} */
export const learnView = {
  name: "learn",
  title: "Learn",
  notation: BITES,
  // `goal` is the length of the puzzle on the board, and `win-in` that of the next. `missed` has places in the book.
  choices: { lesson: ["", ...LESSONS.keys()], goal: /^([1-9]\d{0,3})?$/, "win-in": GOALS, side: SIDES, missed: /^[\d,]*$/, values: ["", "1"] },
  usualStart: (box, choices) => LESSONS.get(choices.lesson)?.board ?? playView.usualStart(box, choices),
  opensByName: true,
  opening(page) {
    const keys = lessonsOffered(page).map(([key]) => key);
    const key = keys.find((one) => !isWon(page, one)) ?? keys.at(-1);
    return key ? { ...lessonState(key), choices: { ...page.state.choices, lesson: key } } : page.state;
  },
  draw: drawLearn,
};
