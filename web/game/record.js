// The record of a game of either kind, with undo and redo. A change makes a new record.

/** @import { Board } from "./boards.js" */
/**
 * @typedef {object} Game
 * @property {string} start A board, or the number of a divisor game.
 * @property {string[]} moves Bites such as "3,4", or divisors. In Analyse, "+3,4" adds that square.
 * @property {number} at How many of them are played. The rest are undone.
 */

import { after, legalBites, rowsWith } from "./boards.js";
import { cellOf, parseBoard, rowsText } from "./notation.js";

/** @param {string} start @returns {Game} */
export const newGame = (start) => ({ start, moves: [], at: 0 });

/** @param {Game} game */
export const played = (game) => game.moves.slice(0, game.at);

/** What was undone stays only if this is that move again. @param {Game} game @param {string} move @returns {Game} */
export const withMove = (game, move) => ({
  ...game,
  moves: game.moves[game.at] === move ? game.moves : [...played(game), move],
  at: game.at + 1,
});

/** @param {Game} game @param {number} at @returns {Game} */
export const rewound = (game, at) => ({ ...game, at: Math.max(0, Math.min(at, game.moves.length)) });

/** Whether all of the other record can be reached from this one by undo and redo. @param {Game} game @param {Game} other */
export const contains = (game, other) => game.start === other.start && other.moves.every((move, at) => move === game.moves[at]);

/** @param {string} move */
export const isAddition = (move) => move.startsWith("+");

/** @param {Board} board @param {string} move */
const afterMove = (board, move) => (isAddition(move) ? [rowsWith(board[0], cellOf(move))] : after(board, cellOf(move)));

/** @type {WeakMap<string[], Board[]>} */
const boardsByMoves = new WeakMap();

/** In a game of bites, the board after so many. @param {Game} game @returns {Board} */
export function boardOf({ start, moves, at }) {
  const boards = boardsByMoves.get(moves) ?? [parseBoard(start)];
  boardsByMoves.set(moves, boards);
  while (boards.length <= at) boards.push(afterMove(boards[boards.length - 1], moves[boards.length - 1]));
  return boards[at];
}

/** Every square that has been on the board so far. @param {Game} game */
export const wholeBoard = (game) => played(game).filter(isAddition).reduce(afterMove, boardOf(rewound(game, 0)));

/** The last bite that its start allows, which takes one square. @param {Game} game */
export const farCorner = (game) => String(legalBites(boardOf(rewound(game, 0))).at(-1));

/** "Position 5,5,3", or "Position in 3x3x3". @param {Game} game */
export function positionName(game) {
  const [rows, ...layers] = boardOf(game);
  return `Position ${layers.length > 0 ? `in ${game.start}` : rowsText(rows)}`;
}
