import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { analysis, bitesPlayed, cell, inAddress, playBest, shows, startBrowser, startServer, visit } from "./support.js";

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
// So that the long solve is allowed, and lasts, on any machine.
const LIMITS = ["--threads", "1", "--time-limit", "9999", "--memory", "2G"];
let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(...LIMITS), startBrowser()])));
after(() => Promise.all([server.stop(), browser.close()]));

const at = (fragment, steps, options) => visit(browser, `${server.url}#${fragment}`, steps, options);

test("by mouse: values are hidden, and the perfect computer holds out longest", () =>
  at("", async (page) => {
    await cell(page, [5, 6]).hover();
    assert.equal(await page.locator("#bar .doomed").count(), 4);
    assert.equal(await page.locator("#bar .cell").allTextContents().then((texts) => texts.join("")), "");
    assert.equal(await cell(page, [5, 5]).getAttribute("aria-label"), "Row 5, column 5");
    assert.equal(await playBest(page, /You win!/), analysis("6x7").length);
    await shows(page, "#record", "No bite threw a win away");
  }));

test("by touch: the computer, going first, wins fastest", () =>
  at("position=4x7", async (page) => {
    await page.selectOption("#first", "computer");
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

test("a hint, values on request, and undo and redo of both bites", () =>
  at("position=4x7", async (page) => {
    await page.click("#hint");
    await shows(page, "#status", "Hint: (3,4) wins in 17");
    await cell(page, [3, 4]).click();
    await shows(page, "#status", "Your move");
    const bites = await bitesPlayed(page);
    await page.click("#undo");
    assert.deepEqual(await bitesPlayed(page), []);
    await page.check("#show-values");
    await shows(page, "#bar .win", "W17");
    await page.click("#redo");
    assert.deepEqual(await bitesPlayed(page), bites);
  }));

test("the review marks the bite that threw the game away", () =>
  at("position=3x5&opponent=person", async (page) => {
    for (const bite of [[3, 4], [2, 2], [1, 5], [1, 4], [2, 1], [1, 2]]) await cell(page, bite).click();
    await shows(page, "#status", "Player 2 wins");
    await shows(page, "#record b", "Bite 3: Player 1 threw the game away with (1,5)");
    await page.click("#record .slip");
    await shows(page, "#status", "Position 5,1,1. The player to move wins in 5");
  }));

test("analysis labels every cell, steps through best play, edits, and lives in the address", () =>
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
    await page.reload();
    assert.deepEqual(await bitesPlayed(page), line.slice(0, 3).map(String));
    await page.click("#restart");
    await page.check("#edit");
    await cell(page, [5, 3]).click();
    await cell(page, [1, 6]).click();
    assert.equal(await inAddress(page, "position"), "5,5,4,3,3");
    await shows(page, "#status", `in ${analysis("5,5,4,3,3").length}`);
  }));

test("each lesson and a puzzle can be won, and a slip is told", () =>
  at("view=learn&position=4x7", async (page) => {
    await shows(page, "#explanation", "That leaves 7,7,3,3");
    for (const lesson of await page.locator("#lessons button").all()) {
      await lesson.click();
      assert.equal(await playBest(page, /Solved/), analysis(await inAddress(page, "position")).length);
    }
    assert.equal(await page.locator("#lessons button").count(), 4);
    await page.selectOption("#goal", "7");
    await page.click("#puzzle");
    await shows(page, "#status", "win in 7");
    assert.equal(await page.locator("#explanation").isVisible(), false);
    await cell(page, analysis(await inAddress(page, "position")).moves.at(-1).bite).click();
    await shows(page, "#status", "try again");
    await page.click("#undo");
    assert.equal(await playBest(page, /Solved/), 7);
  }));

test("the map opens a board, and the family of a position is shown", () =>
  at("view=explore&position=11,7,5", async (page) => {
    await shows(page, "#family", "Proved: [a+11, a+7, 5]");
    await shows(page, "#family", "The position shown is one of them");
    for (const arms of ["below", "core"]) {
      await page.selectOption("#arms", arms);
      await shows(page, "#family", "Proved");
      for (const member of await page.locator("#family button").allTextContents()) assert.equal(analysis(member).outcome, "P");
    }
    await cell(page, [8, 10], "#map").filter({ hasText: String(analysis("8x10").length) }).waitFor();
    await page.fill("#map-box", "8x10");
    for (const [by, text] of [["book", /^35$/], ["careless", /^\de-\d+$/]]) {
      await page.selectOption("#map-by", by);
      await cell(page, [5, 8], "#map").filter({ hasText: text }).waitFor();
    }
    await page.selectOption("#map-by", "openings");
    await cell(page, [8, 10], "#map").filter({ hasText: /^2$/ }).click();
    await shows(page, "#status", "Bite (4,9) or (5,6)");
    await page.goBack();
    await page.locator("#map").waitFor();
    assert.equal(await inAddress(page, "position"), "11,7,5");
  }));

test("the divisor game is played on its lattice", () =>
  at("view=divisors&number=2^2*3*5", async (page) => {
    await page.hover("[data-divisor='6']");
    assert.deepEqual((await page.locator("#lattice .doomed").allTextContents()).sort(), ["12", "30", "6", "60"]);
    assert.equal(await page.locator("#lattice line").count(), 20);
    for (const divisor of [6, 2, 3, 5]) await page.click(`[data-divisor='${divisor}']`);
    await shows(page, "#status", "Player 2 wins");
  }));

test("a long solve shows progress and is cancelled, while the page lives on", () =>
  at("view=explore", async (page) => {
    await page.selectOption("#map-by", "openings");
    await page.fill("#map-box", "20x20");
    await page.click("#map-form button");
    await page.locator("#progress[value]").waitFor();
    await page.click("#cancel");
    await shows(page, "#error", "Cancelled");
    await page.locator("#busy").waitFor({ state: "hidden" });
    await page.click("[data-view=analyse]");
    await shows(page, "#status", "wins in 27");
  }));

test("text from the address or a field stays text", async () => {
  const markup = "<img id=planted src=x>";
  for (const name of ["position", "bites", "view=divisors&number", "view=divisors&taken"]) {
    await at(`${name}=${encodeURIComponent(markup)}`, async (page) => {
      await shows(page, "#error", "<img");
      await page.click("[data-view=play]");
      await page.fill("#position", markup);
      await page.keyboard.press("Enter");
      await shows(page, "#error", markup);
      assert.equal(await page.locator("#planted").count(), 0);
    });
  }
});

test("on a board too large to solve, the computer and the hint find a cheap win", async () => {
  const [win] = analysis("27x40").winning_moves;
  await at("position=27x40&first=computer", (page) => shows(page, "#status", `The computer bit (${win}).`));
  await at("position=27x40", async (page) => {
    await page.click("#hint");
    await shows(page, "#status", `Hint: (${win}) wins in`);
  });
  await at("view=analyse&position=27x40", (page) => shows(page, "#bar .win", "W"));
});

test("the computer says when it guesses", () =>
  at("position=31x57&first=computer", (page) => shows(page, "#status", "The computer found no win, and guessed")));

test("a board that is too large says why", () =>
  at("view=analyse&position=27x40", async (page) => {
    await shows(page, "#line", "would need");
    await page.fill("#position", "99999999999x3");
    await page.keyboard.press("Enter");
    await shows(page, "#error", "10,000 cells");
  }));

test("every view fits a phone, and passes the accessibility rules in light and dark", async () => {
  const ready = { play: "#record ol", analyse: "#line ol", learn: "#explanation ul", explore: "#family ol", divisors: "#lattice button" };
  for (const options of [PHONE, { colorScheme: "light" }]) {
    await at("position=5x13&bites=5,13;4,9", async (page) => {
      await page.evaluate(axe.source);
      for (const [view, selector] of Object.entries(ready)) {
        await page.click(`[data-view=${view}]`);
        await page.locator(selector).first().waitFor();
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].html}`), []);
        assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width), view);
      }
    }, options);
  }
});
