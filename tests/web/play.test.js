// Games of every kind, played to the end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, analysis, bitesPlayed, cell, chomp, inAddress, playBest, shows, submit, useServedPage } from "./support.js";

const at = useServedPage();

test("by mouse: values are hidden, and the perfect computer holds out longest", () =>
  at("", async (page) => {
    await cell(page, [5, 6]).hover();
    assert.equal(await page.locator("#bar .doomed").count(), 4);
    assert.equal((await page.locator("#bar .cell").allTextContents()).join(""), "");
    assert.equal(await cell(page, [5, 5]).getAttribute("aria-label"), "Row 5, column 5");
    assert.equal(await playBest(page, /You win!/), analysis("6x7").length);
    await shows(page, "#record", "No bite threw a win away");
  }));

test("by touch: the computer, going first, wins fastest", () =>
  at("position=4x7", async (page) => {
    await page.selectOption("#first", "computer");
    await page.tap("#board-form button");
    assert.equal(await playBest(page, /The computer wins/, (bite) => cell(page, bite).tap()), analysis("4x7").length);
  }, PHONE));

test("by keyboard: a whole game, in which the focus stays on the bar", () =>
  at("position=3x5", async (page) => {
    while (!(await page.evaluate(() => document.activeElement.closest("#bar") !== null))) await page.keyboard.press("Tab");
    const byKeys = async ([row, column]) => {
      const keys = ["Home", "ArrowUp", "ArrowUp", ...Array(row - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight")];
      for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
    };
    assert.equal(await playBest(page, /You win!/, byKeys), analysis("3x5").length);
  }));

test("a box of three dimensions is played in layers", () =>
  at("", async (page) => {
    await submit(page, "#position", "2x3x4");
    await cell(page, [2, 2, 3]).hover();
    assert.equal(await page.locator("#bar .doomed").count(), 4);
    assert.equal(await playBest(page, /You win!/), analysis("2x3x4").length);
  }));

test("a hint, values on request, and undo and redo of both bites", () =>
  at("position=4x7", async (page) => {
    await page.click("#hint", { clickCount: 3 });
    await shows(page, "#hint-text", "(3,4) wins in 17");
    await cell(page, [3, 4]).click();
    await shows(page, "#status", "Your move");
    const bites = await bitesPlayed(page);
    await page.click("#undo");
    assert.deepEqual(await bitesPlayed(page), []);
    await page.check("#values");
    await shows(page, "#bar .win", "W17");
    await page.click("#redo");
    assert.deepEqual(await bitesPlayed(page), bites);
  }));

test("a hint unfolds from the idea, through the shape, to the square", () =>
  at("position=5x5", async (page) => {
    const shown = () => Promise.all(["#hint-text svg", "#bar .hinted"].map((selector) => page.locator(selector).count()));
    await page.click("#hint");
    await shows(page, "#hint-text", "leave an L with equal arms");
    assert.deepEqual(await shown(), [0, 0]);
    await page.click("#hint");
    await page.reload();
    await page.locator('#hint-text [aria-label*="5, 1, 1, 1, 1"]').waitFor();
    assert.deepEqual(await shown(), [1, 0]);
    assert.doesNotMatch(await page.textContent("#words"), /\(2,2\)/);
    await page.click("#hint");
    await shows(page, "#hint-text", "(2,2) wins in 9");
    assert.deepEqual([await page.getAttribute("#bar .hinted", "data-cell"), await page.getAttribute("#hint", "aria-disabled")], ["2,2", "true"]);
  }));

test("a hint is true of a lost position, a shape with no rule, and a box", async () => {
  for (const [position, text] of [["3,2", /no bite wins.*At best, \(\d,\d\) loses in 4/], ["4x7", /taking 8 squares/], ["2x2x2", /taking 1 square\. \(2,2,2\) wins/]])
    await at(`position=${position}&hint=0`, (page) => shows(page, "#hint-text", text));
});

test("of several wins, the hint is the one that explain gives", async () => {
  for (const bite of analysis("8x10").winning_moves) {
    const prepare = (page) => page.route(/api\/explain/, (route) => route.fulfill({ json: { bite } }));
    await at("position=8x10&hint=0", (page) => shows(page, "#hint-text", `(${bite}) wins`), { prepare });
  }
});

test("a hint is for one position, and does not come back unasked", () =>
  at("opponent=person&bites=5,5", async (page) => {
    await page.click("#hint");
    await page.locator("#hint-text").waitFor();
    await page.click("#undo");
    await cell(page, [4, 4]).click();
    assert.deepEqual([await inAddress(page, "hint"), await page.locator("#hint-text").count()], [null, 0]);
  }));

test("a bite is animated, unless reduced motion is asked for", async () => {
  for (const [reducedMotion, name] of [["no-preference", "bitten-off"], ["reduce", "none"]]) {
    await at("opponent=person", async (page) => {
      await cell(page, [3, 3]).click();
      assert.equal(await cell(page, [4, 4]).evaluate((square) => getComputedStyle(square, "::before").animationName), name);
    }, { reducedMotion });
  }
});

test("the review marks the bite that threw the game away, and the rule that it broke", () =>
  at("position=3x5&opponent=person", async (page) => {
    for (const bite of [[3, 4], [2, 2], [1, 5], [1, 4], [2, 1], [1, 2]]) await cell(page, bite).click();
    await shows(page, "#status", "Player 2 wins");
    await shows(page, "#record li", /Bite 3: Player 1 threw the game away with \(1,5\).*an L with equal arms/);
    await page.click("#record .slip");
    await shows(page, "#status", "Position 5,1,1. The player to move wins in 5");
  }));

test("analysis labels every cell, steps through best play, and edits", () =>
  at("view=analyse&position=7,7,4,2", async (page) => {
    const { moves, line } = analysis("7,7,4,2");
    await shows(page, "#status", "The player to move");
    for (const { bite, leaves } of moves) {
      const [letter, word] = leaves.outcome === "P" ? ["W", "wins"] : ["L", "loses"];
      assert.equal(await cell(page, bite).textContent(), `${letter}${leaves.length + 1}`);
      assert.match(await cell(page, bite).getAttribute("aria-label"), new RegExp(`${word} in ${leaves.length + 1}$`));
    }
    await page.click("#best");
    await page.locator("#line button").nth(1).click();
    assert.deepEqual(await bitesPlayed(page), line.slice(0, 3).map(String));
    await page.click("#restart");
    await page.check("#edit");
    await cell(page, [5, 3]).click();
    await cell(page, [1, 6]).click();
    await shows(page, "#status", "Position 5,5,4,3,3.");
    await shows(page, "#status", `in ${analysis("5,5,4,3,3").length}`);
  }));

test("the map opens a board, and the family of a position is shown", () =>
  at("view=explore&position=11,7,5", async (page) => {
    await shows(page, "#family", "Proved: [a+11, a+7, 5]");
    await shows(page, "#family", "The position shown is one of them");
    for (const arms of ["below", "core"]) {
      await page.selectOption("#arms", arms);
      await shows(page, "#family", /proved/i);
      for (const member of await page.locator("#family button").allTextContents()) assert.equal(analysis(member).outcome, "P");
    }
    await cell(page, [8, 10], "#map").filter({ hasText: String(analysis("8x10").length) }).waitFor();
    await submit(page, "#up-to", "8x10");
    for (const [by, text] of [["book", /^35$/], ["careless", /^1\/10[⁰¹²³⁴-⁹]+$/]]) {
      await page.selectOption("#by", by);
      await cell(page, [5, 8], "#map").filter({ hasText: text }).waitFor();
    }
    await shows(page, "#map-key", "1/10³ is roughly 1 game in 1,000");
    await page.selectOption("#by", "openings");
    await cell(page, [8, 10], "#map").filter({ hasText: /^2$/ }).click();
    await shows(page, "#status", "wins in 45. Bite (5,6). (4,9) wins in 55.");
  }));

test("a family is drawn, and its rule is plain and true", async () => {
  await at("view=explore", async (page) => {
    await shows(page, "#family", "Add 1 square to the first row and to the second row of any of them");
    assert.equal(await page.locator("#family button svg").count(), 8);
  });
  await at("view=explore&position=6x7", async (page) => {
    await shows(page, "#family", /add \d+ squares/i);
    const text = await page.textContent("#family");
    assert.doesNotMatch(text, /offset/);
    const { start, offsets } = JSON.parse(chomp(["family", "--below", "4x7", "--format", "json"]));
    const step = Number(/add (\d+)/i.exec(text)[1]);
    const member = `${start + offsets[0] + step},${start + step},7,7,7,7`;
    assert.equal(JSON.parse(chomp(["analyze", member, "--outcome-only", "--no-moves", "--format", "json"])).outcome, "P");
  });
});

test("two people play the divisor game on its lattice", () =>
  at("view=divisors&number=2^2*3*5", async (page) => {
    await cell(page, 6, "#lattice").hover();
    assert.deepEqual((await page.locator("#lattice .doomed").allTextContents()).sort(), ["12", "30", "6", "60"]);
    assert.equal(await page.locator("#lattice line").count(), 20);
    for (const divisor of [6, 2, 3, 5]) await cell(page, divisor, "#lattice").click();
    await shows(page, "#status", "Player 2 wins");
  }));

test("the computer plays the divisor game, and holds out longest", () =>
  at("", async (page) => {
    await page.click("[data-view=divisors]");
    const reply = (taken) => JSON.parse(chomp(["divisors", "360", ...(taken ? ["--taken", taken] : []), "--format", "json"]));
    for (;;) {
      await shows(page, "#status", /Your move|You win/);
      const [best] = reply(await inAddress(page, "taken")).moves;
      if (!best) break;
      await cell(page, best.bite, "#lattice").click();
    }
    await shows(page, "#status", "You win!");
    assert.equal((await inAddress(page, "taken")).split(",").length, reply().length);
  }));
