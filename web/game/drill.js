// The defence of src/teach/drill.cpp: it steers towards the shapes of a book that are still to be learnt.

/** @import { Cell, Rows } from "./boards.js" */
/** @import { Game } from "./record.js" */
/** @import { Book, BookReply } from "../solvers/questions.js" */

import { transposed } from "./boards.js";
import { anyOf } from "./opponent.js";
import { boardOf, rewound } from "./record.js";

/** Its place in the book, either way round, or -1. @param {Book} book @param {Rows} rows */
export const placeInBook = (book, rows) =>
  book.lessons.findIndex(({ position }) => [String(rows), String(transposed(rows))].includes(String(position)));

/** What the book says at one of its shapes, turned as that lies. @param {Book} book @param {Rows} rows @returns {BookReply[]} */
export function bookReplies(book, rows) {
  const { position, replies } = book.lessons[placeInBook(book, rows)] ?? { replies: [] };
  if (String(position) === String(rows)) return replies;
  return replies.map((one) => ({ ...one, bite: [...one.bite].reverse(), reply: [...one.reply].reverse() }));
}

/** The book's bite after so many, while the game is in the book. @param {Book} book @param {Game} game @param {number} at */
export function bookBite(book, game, at) {
  if (at === 0) return book.opening;
  return bookReplies(book, boardOf(rewound(game, at - 1))[0]).find(({ bite }) => String(bite) === game.moves[at - 1])?.reply;
}

/**
 * It follows only bites with one reply in the book, which the player so cannot get round.
 * @param {Book} book @param {Rows} rows One of its shapes. @param {(shape: Rows) => boolean} isWanted
 * @returns {Cell}
 */
export function drillBite(book, rows, isWanted) {
  /** How many turns it takes to reach a wanted shape. @param {BookReply} step @returns {number} */
  function distance({ lesson, only }) {
    if (lesson === null || !only) return Infinity;
    const { position, replies } = book.lessons[lesson];
    return isWanted(position) ? 0 : 1 + Math.min(...replies.map(distance));
  }
  const steps = bookReplies(book, rows);
  const least = Math.min(...steps.map(distance));
  return anyOf(steps.filter((step) => distance(step) === least)).bite;
}
