// Each view owns its state, the address holds all of it, and nothing that a person made is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bitesPlayed, cell, inAddress, shows, submit, useServedPage } from "./support.js";

const at = useServedPage();
const LOST_GAME = "position=3x5&bites=3,4;2,2;1,5;1,4;2,1;1,2";

test("a form that is filled in from the top starts the board that was typed", () =>
  at("", async (page) => {
    await page.fill("#position", "4x7");
    await page.selectOption("#opponent", "person");
    await page.click("#board-form button");
    await shows(page, "#status", "Player 1 is to move");
    assert.equal(await page.locator("#bar .cell").count(), 28);
  }));

test("the computer's move leaves what is being typed, with its caret", () =>
  at("position=4x7", async (page) => {
    let release;
    await page.route(/position=7%2C7%2C3%2C3/, async (route) => route.continue(await new Promise((resolve) => (release = resolve))));
    await cell(page, [3, 4]).click();
    await page.fill("#position", "x9");
    await page.keyboard.press("Home");
    await page.locator("#busy").waitFor();
    release();
    await shows(page, "#status", "The computer bit");
    await page.keyboard.type("5");
    assert.equal(await page.inputValue("#position"), "5x9");
    await page.reload();
    assert.equal(await page.inputValue("#position"), "5x9");
  }));

test("analysing a game, and a what-if there, leave the game as it is", () =>
  at(LOST_GAME, async (page) => {
    await page.click("#record .slip");
    await cell(page, [1, 4]).click();
    await page.click("[data-view=play]");
    await shows(page, "#status", "The computer wins");
    assert.equal((await bitesPlayed(page)).join(";"), "3,4;2,2;1,5;1,4;2,1;1,2");
    await page.click("[data-view=analyse]");
    assert.deepEqual(await bitesPlayed(page), ["3,4", "2,2", "1,4"]);
  }));

test("a reload in Analyse keeps the players of the game", () =>
  at("position=3x5&opponent=person&bites=3,4", async (page) => {
    await page.click("[data-view=analyse]");
    await shows(page, "#status", "Position 5,5,3");
    await page.reload();
    await page.click("[data-view=play]");
    await shows(page, "#status", "Player 2 is to move");
  }));

test("a game that has no move yet keeps its players too", () =>
  at("view=divisors", async (page) => {
    for (const view of ["play", "divisors"]) await page.click(`[data-view=${view}]`);
    await shows(page, "#status", "Player 1 is to move");
  }));

test("a Start that waits for the solver outlasts the computer's move", () =>
  at("view=divisors&opponent=careless", async (page) => {
    let release;
    await page.route(/number=84&.*no-moves/, async (route) => route.continue(await new Promise((resolve) => (release = resolve))));
    await submit(page, "#number", "84");
    await cell(page, 360, "#lattice").click();
    await shows(page, "#status", "The computer named");
    await page.locator("#busy").waitFor();
    release();
    await cell(page, 84, "#lattice").waitFor();
  }));

test("choosing another opponent does not rewrite who played", () =>
  at(`${LOST_GAME}&opponent=person`, async (page) => {
    await page.selectOption("#opponent", "careless");
    await page.selectOption("#first", "computer");
    await shows(page, "#board-form", "Press “Start”");
    await shows(page, "#status", "Player 2 wins");
  }));

test("all that is shown survives a reload, Back, and an address in another browser", async () => {
  async function checkEveryView(page) {
    await page.click("[data-view=play]");
    assert.equal(await page.getAttribute("#redo", "aria-disabled"), "false");
    assert.ok(await page.isChecked("#values"));
    await page.click("[data-view=divisors]");
    await shows(page, "#status", "Player 1 named 12");
    await page.click("[data-view=explore]");
    assert.deepEqual(await Promise.all(["#by", "#up-to", "#arms"].map((field) => page.inputValue(field))), ["openings", "5x6", "core"]);
    await page.click("[data-view=learn]");
    assert.equal(await page.inputValue("#win-in"), "9");
  }
  let shared;
  await at("view=divisors&number=60", async (page) => {
    await cell(page, 12, "#lattice").click();
    await page.click("[data-view=explore]");
    await page.selectOption("#by", "openings");
    await page.selectOption("#arms", "core");
    await submit(page, "#up-to", "5x6");
    await page.click("[data-view=learn]");
    await page.selectOption("#win-in", "9");
    await page.click("[data-view=play]");
    await cell(page, [5, 5]).click();
    await shows(page, "#status", "The computer bit");
    await page.click("#undo");
    await page.check("#values");
    shared = new URL(page.url()).hash.slice(1);
    await page.reload();
    await checkEveryView(page);
    for (let back = 0; back < 5; ++back) await page.goBack();
    await page.locator("#map").waitFor();
    await checkEveryView(page);
  });
  await at(shared, checkEveryView);
});

test("the game that Start or a new line of play replaces can be brought back", () =>
  at("position=3x5&opponent=person&bites=3,4;2,2", async (page) => {
    await submit(page, "#position", "4x4");
    await page.reload();
    await page.click("#earlier button");
    assert.deepEqual([await inAddress(page, "position"), await bitesPlayed(page)], ["3x5", ["3,4", "2,2"]]);
    await page.click("#undo");
    await cell(page, [1, 5]).click();
    await page.locator("#earlier button").first().click();
    assert.equal(await inAddress(page, "undone"), "2,2");
  }));

test("edits are one history, which Undo follows back to the start and no further", () =>
  at("view=analyse&edit=1", async (page) => {
    for (const place of [[2, 3], [7, 1], [1, 8], [3, 4]]) await cell(page, place).click();
    await page.reload();
    for (const position of ["8,4,4,2,2,2,1", "8,2,2,2,2,2,1", "7,2,2,2,2,2,1", "7,2,2,2,2,2"]) {
      await shows(page, "#status", `Position ${position}.`);
      await page.click("#undo");
    }
    await shows(page, "#status", "Position 6x7.");
    assert.deepEqual([await page.getAttribute("#undo", "aria-disabled"), await page.locator("#earlier").count()], ["true", 0]);
    await page.click("#redo");
    await shows(page, "#status", "Position 7,2,2,2,2,2.");
  }));

test("an address adds squares only in Analyse, to a flat board that can be drawn", async () => {
  for (const [fragment, remark] of [["bites=%2B7,1", "not allowed"], ["view=analyse&position=2x2x2&bites=%2B3,1", "not allowed"], ["view=analyse&bites=%2B9999,1", "too large"]])
    await at(fragment, (page) => shows(page, "#remark", remark));
});

test("Undo on a fresh lesson does not leave it", () =>
  at("view=learn&lesson=two-rows&position=2x7&bites=2,7;1,7", async (page) => {
    await page.click("[data-lesson=square]");
    await page.click("#undo", { force: true });
    assert.equal(await inAddress(page, "lesson"), "square");
  }));

test("a second click on a lesson goes on with it", () =>
  at("view=learn&lesson=two-rows&position=2x7&bites=2,7;1,7", async (page) => {
    await page.click("[data-lesson=two-rows]");
    assert.deepEqual([await inAddress(page, "lesson"), await bitesPlayed(page)], ["two-rows", ["2,7", "1,7"]]);
  }));

test("a refused map leaves no old one, and “10” is 10x10", () =>
  at("view=explore&up-to=4x4", async (page) => {
    await page.locator("#map").waitFor();
    await submit(page, "#up-to", "40x40");
    await page.selectOption("#by", "openings");
    await shows(page, "#map-form", "too large");
    assert.equal(await page.locator("#map").count(), 0);
    await submit(page, "#up-to", "10");
    await page.locator("#map").waitFor();
    assert.equal(await page.locator("#map button").count(), 100);
  }));

test("an address opens its view, with its game and its choices", async () => {
  for (const [fragment, selector, text] of [
    ["view=play&position=3x5&bites=3,4&opponent=person", "#status", "Player 1 bit (3,4). Player 2"],
    ["view=play&position=4x7&opponent=perfect&first=computer", "#status", "The computer bit (3,4)"],
    ["view=analyse&position=4x7&bites=3,4;2,6", "#status", "Position 7,5,3,3. The player to move wins"],
    ["view=learn&position=4x7", "#explanation", "Bite (3,4)"],
    ["view=learn", "[aria-current=step]", "1. Your first game"],
    ["view=learn&position=7,5,4&lesson=three-rows", "#step", "third row"],
    ["view=learn&position=7,4,1&goal=5", "#status", "win in 5"],
    ["view=explore&position=11,7,5", "#family", "[a+11, a+7, 5]"],
    ["view=divisors&position=6x7&number=60&taken=6", "#status", "Player 1 named 6. Player 2"],
  ])
    await at(fragment, (page) => shows(page, selector, text));
});

test("stored progress of version 1 is read, a later version is left alone, and no storage is needed", async () => {
  const stored = (text) => ({ prepare: (page) => page.addInitScript((kept) => (localStorage["chomp.progress"] ??= kept), text) });
  await at("view=learn&lesson=book", async (page) => {
    await shows(page, "[data-lesson=square]", "✓");
    await shows(page, "#shapes .learnt", "5,5,3");
  }, stored('{"version":1,"won":["square"],"learnt":["5,5,3"]}'));
  const winFirstGame = async (page) => {
    await cell(page, [2, 1]).click();
    await shows(page, "[data-lesson=first-game]", "✓");
  };
  const nearlyWon = "view=learn&lesson=first-game&bites=2,3;1,2";
  await at(nearlyWon, async (page) => {
    await winFirstGame(page);
    assert.equal(await page.evaluate(() => localStorage["chomp.progress"]), '{"version":2,"won":7}');
  }, stored('{"version":2,"won":7}'));
  const refuse = () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => null.refused }));
  await at(nearlyWon, winFirstGame, { prepare: (page) => page.addInitScript(refuse) });
});

test("Back rewinds no game", async () => {
  for (const [view, moves, key] of [["play", ["5,5", "3,3"], "bites"], ["divisors", ["12", "5"], "taken"]]) {
    await at(`view=${view}&opponent=person`, async (page) => {
      for (const tab of ["learn", view]) await page.click(`[data-view=${tab}]`);
      for (const move of moves) await cell(page, move, "main").click();
      const played = await inAddress(page, key);
      for (const tab of ["learn", view]) {
        await page.goBack();
        await page.locator(`#${tab}-view`).waitFor();
      }
      assert.equal(await inAddress(page, key), played);
    });
  }
});

test("Back takes back a Start", () =>
  at("position=3x5&opponent=person&bites=3,4", async (page) => {
    await submit(page, "#position", "3x5");
    await page.goBack();
    await shows(page, "#status", "Player 1 bit (3,4)");
  }));

test("the Analyse tab copies Play's game again once that has gone on", () =>
  at("position=3x5&opponent=person&bites=3,4", async (page) => {
    await page.click("[data-view=analyse]");
    await cell(page, [1, 5]).click();
    await page.click("[data-view=play]");
    await cell(page, [2, 2]).click();
    await page.click("[data-view=analyse]");
    assert.deepEqual(await bitesPlayed(page), ["3,4", "2,2"]);
    await page.click("#earlier button");
    assert.deepEqual(await bitesPlayed(page), ["3,4", "1,5"]);
  }));

test("a full storage is said, and what it refused is saved once there is room", () =>
  at("view=learn&lesson=first-game&bites=2,3;1,2", async (page) => {
    await page.evaluate(() => {
      for (const storage of [localStorage, sessionStorage]) {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
          try {
            storage.filler = (storage.filler ?? "") + "x".repeat(size);
          } catch {
            // That much does not fit.
          }
        }
      }
    });
    assert.equal(await page.isVisible("#unsaved"), false);
    await cell(page, [2, 1]).click();
    await shows(page, "#unsaved", "cannot save your progress.");
    await page.click("[data-lesson=square]");
    await shows(page, "#unsaved", "cannot save your progress or earlier games.");
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.removeItem("filler")));
    await page.evaluate(() => (location.hash = "view=learn&lesson=two-rows&bites=2,1;1,3"));
    await shows(page, "#status", "(1,3)");
    await cell(page, [1, 2]).click();
    await page.locator("#unsaved").waitFor({ state: "hidden" });
    assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage["chomp.progress"]).won), ["first-game", "two-rows"]);
  }));

test("no two earlier games read alike", () =>
  at("opponent=person", async (page) => {
    for (const bites of [["5,5", "3,3"], ["5,5", "2,4"], ["4,4", "3,3"]]) {
      for (const bite of bites) await cell(page, bite).click();
      await page.click("#board-form button");
    }
    assert.deepEqual(await page.locator("#earlier button").allTextContents(), [
      "6x7, 2 moves, with (4,4) as move 1",
      "6x7, 2 moves, with (5,5) as move 1 and (2,4) as move 2",
      "6x7, 2 moves, with (5,5) as move 1 and (3,3) as move 2",
    ]);
  }));

test("a double click hits nothing that its first click brought under the pointer", async () => {
  await at("view=learn&lesson=two-rows&bites=2,5;1,6", async (page) => {
    // Wherever the layout puts it, the checkbox is under the pointer once the slip is gone.
    await page.locator("#take-back").waitFor();
    await page.evaluate(() => document.styleSheets[0].insertRule("main:not(:has(#take-back)) #values { position: fixed; inset: 0; width: 100vw; height: 100vh }"));
    await page.dblclick("#take-back");
    assert.deepEqual([await bitesPlayed(page), await page.isChecked("#values")], [[], false]);
  });
  await at("view=analyse&position=4x7", async (page) => {
    await page.locator("#line button").first().dblclick();
    assert.equal((await bitesPlayed(page)).length, 1);
  });
});

test("a double click on Undo undoes twice", () =>
  at("opponent=person&bites=5,5;3,3;2,2", async (page) => {
    await page.dblclick("#undo");
    assert.deepEqual(await bitesPlayed(page), ["5,5"]);
  }));
