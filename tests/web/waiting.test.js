// Moves never wait for values, and the computer guesses only where it must.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analysis, assertInSight, cell, hanging, inAddress, shows, submit, useServedPage } from "./support.js";

const at = useServedPage();

test("on 40x40 the computer warns before the game, and then finds the win", () =>
  at("position=40x40", async (page) => {
    await shows(page, "#warning", "too large to work out in full");
    await cell(page, [20, 25]).click();
    await shows(page, "#status", "The computer bit (2,2)");
  }));

test("100x100 draws only what is in sight, and every square can be reached", () =>
  at("position=100x100&opponent=person", async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.dataset.cell);
    await cell(page, [1, 1]).focus();
    for (const key of [...Array(45).fill("ArrowDown"), "End", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await focused(), "46,99");
    await page.keyboard.press("Enter");
    await shows(page, "#status", "bit (46,99)");
    await page.locator(".frame").evaluate((frame) => frame.scrollTo(1200, 9999));
    await cell(page, [95, 70]).click();
    await page.locator(".frame").evaluate((frame) => frame.scrollTo(0, 0));
    await cell(page, [10, 10]).waitFor();
    assert.equal(await focused(), "95,70");
    await page.click("#undo");
    await assertInSight(page, '[data-cell="46,99"]');
    assert.ok((await page.locator("#bar .cell").count()) < 2000);
  }));

test("a huge bite is not animated", () =>
  at("position=30x30&opponent=person", async (page) => {
    await cell(page, [2, 2]).click();
    assert.equal(await cell(page, [3, 3]).evaluate((square) => getComputedStyle(square, "::before").animationName), "none");
  }, { reducedMotion: "no-preference" }));

test("the computer moves on 20x20 and 25x25", async () => {
  for (const board of ["20x20", "25x25"]) await at(`position=${board}&bites=18,19`, (page) => shows(page, "#status", "The computer bit (2,2)"));
});

test("on a board too large to solve, the hint and the analysis find a cheap win", async () => {
  const [win] = analysis("27x40").winning_moves;
  await at("position=27x40", async (page) => {
    await page.click("#hint", { clickCount: 2 });
    await shows(page, "#hint-text", `(${win}) wins`);
    await page.click("[data-view=analyse]");
    await shows(page, "#bar .win", "W");
    await shows(page, "#line", "too large");
  });
});

test("the computer says when it guesses, also after a reload", () =>
  at("position=31x57&first=computer", async (page) => {
    await shows(page, "#status", "The computer found no win, and guessed");
    await page.reload();
    await shows(page, "#status", "The computer found no win, and guessed");
  }));

test("bites show while the values hang, and Cancel makes the computer move", () =>
  at("position=4x7&values=1", async (page) => {
    await cell(page, [3, 4]).click();
    assert.equal(await page.locator("#bar .eaten").count(), 8);
    await page.click("#cancel");
    await shows(page, "#status", "guessed");
  }, hanging(/api\/analyze/)));

test("the divisors of 55440 show, and are taken, with no values", () =>
  at("view=divisors&number=55440&values=1", async (page) => {
    for (const divisor of [27720, 77]) await cell(page, divisor, "#lattice").click();
    await shows(page, "#status", "Player 2 named 77");
    assert.equal(await page.locator("#lattice .cell").count(), 120);
    assert.equal(await page.locator("#lattice .eaten").count(), 30);
  }, hanging(/api\/divisors.*time-limit/)));

test("a review judges what it can of a game that began too large", () =>
  at("position=30x31&opponent=person&bites=3,1;1,6;2,3;1,2;2,1", async (page) => {
    await shows(page, "#record", "Up to bite 1 the board was too large to judge");
    await shows(page, "#record li", "Bite 3: Player 1 threw a win away with (2,3)");
  }));

test("a long solve shows progress and is cancelled, while the page lives on", () =>
  at("view=explore&by=openings", async (page) => {
    await submit(page, "#up-to", "20x20");
    await page.locator("#progress[value]").waitFor();
    await page.click("#cancel");
    await shows(page, "#map-form", "Cancelled");
    await page.locator("#busy").waitFor({ state: "hidden" });
    await page.click("[data-view=analyse]");
    await shows(page, "#status", "wins in 27");
  }));

test("after a lost connection, Try again works and keeps the focus in the page", () =>
  at("view=analyse&position=4x7", async (page) => {
    await shows(page, ".trouble", "does not answer");
    await page.unrouteAll();
    await page.click(".retry");
    await shows(page, "#status", "wins in 17");
    assert.equal(await page.evaluate(() => document.activeElement.id), "status");
    assert.equal(await inAddress(page, "position"), "4x7");
  }, { prepare: (page) => page.route(/api\//, (route) => route.abort()) }));

for (const [fault, handle] of Object.entries({ "is gone": (route) => route.abort(), fails: (route) => route.fulfill({ status: 500 }), "is silent": () => {} })) {
  test(`the computer does not guess when the solver ${fault}, and moves after Try again`, () =>
    Promise.all([["position=5x5", "5,5", "bit (2,2)"], ["view=divisors&number=36&opponent=perfect", "36", "named 6"]].map(([fragment, move, reply]) =>
      at(fragment, async (page) => {
        await cell(page, move, "main").waitFor();
        await page.route(/api\//, handle);
        await cell(page, move, "main").click();
        await shows(page, ".trouble", "The solver does not answer");
        await shows(page, "#status", "The computer is to move");
        await page.unrouteAll({ behavior: "ignoreErrors" });
        await page.click(".retry");
        await shows(page, "#status", `The computer ${reply}`);
      }),
    )));
}
