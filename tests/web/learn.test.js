// Teaching by showing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { patternOf } from "../../web/game/patterns.js";
import { PHONE, analysis, bitesPlayed, cell, chomp, inAddress, playBest, shows, useServedPage } from "./support.js";

const at = useServedPage();

test("the patterns are the known families, no more and no fewer", () => {
  const lines = chomp(["list", "8x8", "--known", "families", "--format", "jsonl"]).trim().split("\n");
  assert.equal(lines.length, 12869);
  for (const { position, length } of lines.map((line) => JSON.parse(line))) assert.equal(Boolean(patternOf(position)), length === 0, String(position));
});

test("the lessons lead from one to the next, and the browser remembers them", () =>
  at("", async (page) => {
    await page.click("[data-view=learn]");
    for (const key of ["first-game", "two-rows", "square", "stealing", "three-rows"]) {
      assert.equal(await inAddress(page, "lesson"), key);
      assert.equal(await playBest(page, /Solved/), analysis(await inAddress(page, "position")).length);
      await page.click("#next");
    }
    await page.goto(new URL("/", page.url()).href);
    await page.click("[data-view=learn]");
    assert.equal(await inAddress(page, "lesson"), "book");
    assert.equal(await page.locator("#lessons button", { hasText: "✓" }).count(), 5);
  }));

test("a slip is explained by the rule that it broke, and can be taken back", () =>
  at("view=learn&lesson=two-rows", async (page) => {
    await cell(page, [2, 5]).click();
    await shows(page, "#status", "The computer bit");
    await shows(page, "#slip", /\(2,5\) broke this rule: leave the top row exactly one square longer.*You left 7,4.*\(2,7\) leaves 7,6/);
    await page.click("#take-back");
    assert.deepEqual(await bitesPlayed(page), []);
  }));

test("strategy stealing guides every turn", () =>
  at("view=learn&lesson=stealing", async (page) => {
    await cell(page, [3, 5]).click();
    await page.click("#steal");
    await shows(page, "#step", "bite (3,4) yourself");
    await playBest(page, /Solved/, async (bite) => {
      await shows(page, "#step", /yourself|leaves this one/);
      await cell(page, bite).click();
    });
  }));

test("the drill visits every shape of the book of 4x7, and returns to one that is missed", () =>
  at("view=learn&lesson=book", async (page) => {
    const { positions } = JSON.parse(chomp(["book", "4x7", "--format", "json"]));
    const mirrored = (rows) => Array.from({ length: rows[0] }, (_, column) => rows.filter((length) => length > column).length);
    const isRight = (rows) => patternOf(rows) || positions.some((shape) => [String(shape), String(mirrored(shape))].includes(String(rows)));
    await page.locator("#shapes").waitFor();
    let missed;
    let games = 0;
    for (; !(await page.textContent("[data-lesson=book]")).includes("✓"); ++games) {
      assert.ok(games <= positions.length, "each game but the one with the miss reaches a new shape");
      while (!(await page.isVisible("#next-game"))) {
        await shows(page, "#status", "Your move");
        const bites = await bitesPlayed(page);
        const { moves, winning_moves: wins } = analysis("4x7", bites);
        const right = wins.find((bite) => isRight(analysis("4x7", [...bites, bite]).position));
        const isMissing = !missed && bites.length === 2;
        if (isMissing) {
          await cell(page, moves.at(-1).bite).click();
          missed = /leaves (\S+?)Take/.exec(await page.textContent("#slip"))[1];
          await page.click("#take-back");
        }
        await cell(page, right).click();
        if (isMissing) assert.equal(await page.locator("#shapes .learnt").count(), 1, `${missed} is not learnt`);
      }
      await page.click("#next-game");
    }
    await page.reload();
    await page.locator("#shapes").waitFor();
    assert.equal(await page.locator("#shapes .learnt").count(), 8);
  }));

test("pointing at a bite shows its reply, and the shape that the reply leaves", async () => {
  const showsReply = async (page) => {
    await shows(page, "#caption", "The reply is (1,6), which leaves 5,4 (two rows, the first one longer)");
    assert.equal(await page.getAttribute("#bar .reply", "data-cell"), "1,6");
    assert.deepEqual([await page.locator("#bar .doomed").count(), await page.locator("#bar .answered").count()], [3, 2]);
    assert.deepEqual(await bitesPlayed(page), []);
  };
  await at("view=analyse&position=2x7", async (page) => {
    await page.locator("#bar .win").waitFor();
    await cell(page, [2, 5]).hover();
    await showsReply(page);
  });
  await at("view=analyse&position=2x7", async (page) => {
    await page.locator("#bar .win").waitFor();
    await cell(page, [2, 5]).tap();
    await showsReply(page);
    await cell(page, [2, 5]).tap();
    await shows(page, "#status", "Position 7,4");
  }, PHONE);
});

test("a family has one name, its rules say which row was bitten, and none is round nothing", () =>
  at("view=learn&position=9,7,2&explore.position=9,7,2", async (page) => {
    await shows(page, "#explanation", /the family \[a\+4, a\+2, 2\].*if the bite is in the second row/);
    assert.doesNotMatch(await page.textContent("main"), /a\s*[-−]\s*2/);
    await page.click("[data-view=explore]");
    await shows(page, "#family", "Proved: [a+4, a+2, 2]");
    await cell(page, [2, 2]).click();
    await page.selectOption("#arms", "core");
    await shows(page, "#family", "The lost positions in the shape of an L");
  }));

test("a puzzle is always a new one, and can be won in its count", () =>
  at("view=learn", async (page) => {
    await page.selectOption("#win-in", "7");
    // The solver offers the same two each time.
    await page.route(/api\/puzzles/, (route) => route.continue({ url: route.request().url().replace(/seed=\d+/, "seed=1") }));
    for (let round = 0; round < 3; ++round) {
      const before = page.url();
      await page.click("#puzzle-form button");
      await page.waitForURL((url) => url.href !== before);
    }
    await shows(page, "#status", "win in 7");
    assert.equal(await page.locator("#explanation").count(), 0);
    assert.equal(await playBest(page, /Solved/), 7);
  }));
