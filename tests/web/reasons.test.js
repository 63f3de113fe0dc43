// Every sentence that teaches, held against its position. The rules and the reading of the words here share no code with the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brokenRuleText, goFirstText, goSecondText, lossAfter, winningBiteText, winningReplyText } from "../../web/game/reasons.js";
import { storedSolver } from "../../web/solvers/stored.js";
import { chomp, randomChoice, scratchFolder } from "./support.js";

const SEED = Number(process.env.CHOMP_SEED?.split(",")[0] ?? 1974);
const folder = scratchFolder();

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** A shape here is the list of its squares, the poison first. */
const squaresOf = (board) =>
  board.flatMap((rows, layer) => rows.flatMap((length, row) => upTo(length).map((column) => [row + 1, column, layer + 1].slice(0, board.length > 1 ? 3 : 2))));

const bitten = (shape, bite) => shape.filter((square) => square.some((place, axis) => place < bite[axis]));

const losses = new Map();
function isLost(shape) {
  const key = shape.join(" ");
  if (!losses.has(key)) losses.set(key, shape.slice(1).every((bite) => !isLost(bitten(shape, bite))));
  return losses.get(key);
}

const winsIn = (shape) => shape.slice(1).filter((bite) => isLost(bitten(shape, bite)));

/** The lengths of the rows (axis 0) or the columns (axis 1). A pile of layers has neither. */
function lines(shape, axis) {
  if (shape.some((square) => square[2] > 1)) return [];
  return upTo(Math.max(...shape.map((square) => square[axis]))).map((place) => shape.filter((square) => square[axis] === place).length);
}

const hasStep = (axis, count, step) => (shape) => lines(shape, axis).length === count && lines(shape, axis)[0] - lines(shape, axis)[1] === step;
const hasLongStep = (axis) => (shape) => hasStep(axis, 3, 2)(shape) && lines(shape, axis)[2] === 2;
const isPoison = (shape) => shape.length === 1;
const isL = (shape) => lines(shape, 0)[0] > 1 && lines(shape, 0)[0] === lines(shape, 1)[0] && shape.every(([row, column]) => row === 1 || column === 1);

const NAMES = {
  "only the poison": isPoison,
  "an L with equal arms": isL,
  "just two rows, the top one exactly one square longer": hasStep(0, 2, 1),
  "just two columns, the left one exactly one square longer": hasStep(1, 2, 1),
  "just three rows, with a step of exactly two over a bottom row of two squares": hasLongStep(0),
  "just three columns, with a step of exactly two beside a last column of two squares": hasLongStep(1),
  "a shape from which every bite loses": isLost,
};

/** Whether each bite has a reply that fits. The poison alone is the smallest L, and the smallest step. */
const answers = (fits) => (shape) =>
  shape.slice(1).every((bite) => bitten(shape, bite).slice(1).some((reply) => fits(bitten(bitten(shape, bite), reply), bite, reply)));
const remakesStep = (axis) => answers((left, bite, reply) => bite[axis] !== reply[axis] && (isPoison(left) || hasStep(axis, 2, 1)(left)));

const IDEAS = {
  "Whoever is left with only the poison has lost.": isPoison,
  "Whatever your opponent takes from one arm, take the same from the other.": answers((left, [row, column], reply) => String(reply.slice(0, 2)) === String([column, row]) && isLost(left)),
  "Every bite spoils that step, and one bite in the other row makes it again, or leaves only the poison.": remakesStep(0),
  "Every bite spoils that step, and one bite in the other column makes it again, or leaves only the poison.": remakesStep(1),
  "After any bite you can make that step again, or leave an L with equal arms, two rows or columns with a step of one, or only the poison.":
    answers((left) => [isPoison, isL, hasStep(0, 2, 1), hasStep(1, 2, 1), hasLongStep(0), hasLongStep(1)].some((fits) => fits(left))),
  "Whatever your opponent bites, you have a reply that wins.": answers(isLost),
};

/** What the bites of a sentence leave, each of which must be there to take. */
function leftBy(shape, sentence) {
  return [...sentence.matchAll(/\(([\d,]+)\)/g)].reduce((left, [, bite]) => {
    assert.ok(left.slice(1).map(String).includes(bite), sentence);
    return bitten(left, bite.split(",").map(Number));
  }, shape);
}

const wordsRead = new Set();
function read(meanings, words, shape) {
  assert.ok(meanings[words], `no reading of “${words}”`);
  wordsRead.add(words);
  return meanings[words](shape);
}

function assertLeaves(shape, sentence) {
  const left = leftBy(shape, sentence);
  assert.ok(read(NAMES, /(?:that leaves|this is) (.*)\.$/.exec(sentence)[1], left) && isLost(left), `${shape.join(" ")}: ${sentence}`);
}

function randomBoard(choose) {
  const [height, width, depth] = choose([[2, 9, 1], [9, 2, 1], [3, 8, 1], [8, 3, 1], [6, 7, 1], [7, 6, 1], [3, 3, 3], [2, 4, 2]]);
  const board = [];
  for (let layer = 0; layer < depth; ++layer) {
    const rows = [];
    for (let row = 0; row < height; ++row) {
      const most = Math.min(rows[row - 1] ?? width, board[layer - 1]?.[row] ?? width);
      rows.push(choose([most, ...upTo(most), ...(layer + row > 0 ? [0] : [])]));
    }
    board.push(rows);
  }
  return board.map((rows) => rows.filter(Boolean));
}

test(`a shape said to be left is left, and a rule said to be broken was broken, with the seed ${SEED}`, () => {
  const choose = randomChoice(SEED);
  for (let round = 0; round < 1500; ++round) {
    const board = round === 0 ? [[7, 7, 1]] : randomBoard(choose);
    const shape = squaresOf(board);
    const wins = winsIn(shape);
    const losing = shape.slice(1).filter((bite) => !wins.includes(bite));
    for (const win of wins) {
      assertLeaves(shape, winningBiteText(board, win));
      assertLeaves(shape, goFirstText(board, win));
      assert.ok(read(IDEAS, lossAfter(board, win).idea, bitten(shape, win)), `${board.join("/")} after ${win}`);
      for (const slip of losing) {
        const sentence = brokenRuleText(board, slip, win);
        const [, rule] = /broke this rule: leave (.*)\.$/.exec(sentence);
        assert.deepEqual([read(NAMES, rule, leftBy(shape, sentence)), read(NAMES, rule, bitten(shape, win))], [false, true], `${board.join("/")}: ${sentence}`);
      }
    }
    if (wins.length > 0) continue;
    assertLeaves(shape, goSecondText(board));
    for (const bite of losing) assertLeaves(shape, winningReplyText(board, bite, choose(winsIn(bitten(shape, bite)))));
  }
  assert.deepEqual([...wordsRead].sort(), Object.keys({ ...NAMES, ...IDEAS }).sort(), "every phrase is met");
});

test("the stored solver explains every bite, by a classic shape, or else its book, or else the fastest win", async () => {
  chomp(["serve", "--export", folder, "4x7"]);
  const [box, book] = [/id="stored-box">(.*?)</, /id="stored-book">(.*?)</s].map((place) => JSON.parse(place.exec(readFileSync(join(folder, "index.html"), "utf8"))[1]));
  const solver = storedSolver(box, book);
  const isClassic = (shape) => Object.values(NAMES).some((fits) => fits !== isLost && fits(shape));
  const isMember = (shape) => book.lessons.some(({ position }) => [0, 1].some((axis) => String(lines(shape, axis)) === String(position)));
  async function assertEasiest(shape, bite) {
    const { moves } = await solver.ask(`analyze?position=${lines(shape, 0)}`);
    const preferred = [isClassic, isMember, isLost].map((fits) => moves.find((move) => fits(bitten(shape, move.bite)))).find(Boolean);
    assert.deepEqual(bite, preferred.bite, String(lines(shape, 0)));
  }
  for (const { position } of chomp(["list", "4x7", "--format", "jsonl"]).trim().split("\n").map((line) => JSON.parse(line))) {
    const shape = squaresOf([position]);
    const { bite, reason, leaves, replies = leaves.replies } = await solver.ask(`explain?position=${position}`);
    assertLeaves(shape, reason);
    if (bite) await assertEasiest(shape, bite);
    const loss = bite ? bitten(shape, bite) : shape;
    assert.deepEqual(replies.map((one) => one.bite), loss.slice(1));
    for (const one of replies) assertLeaves(loss, one.reason);
    if (!bite) for (const one of replies) await assertEasiest(bitten(loss, one.bite), one.reply);
  }
});
