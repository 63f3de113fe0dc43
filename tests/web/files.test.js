// The page and the terminal game open each other's files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, bitesPlayed, chomp, inAddress, scratchFolder, shows, useServedPage } from "./support.js";

const at = useServedPage();
const folder = scratchFolder();
const fixture = (name) => join(ROOT, "tests/data", name);

async function open(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles(file);
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  await download.saveAs(join(folder, name));
  return join(folder, name);
}

test("the files of version 1 open in their views, and are saved again as they were", () =>
  at("position=4x4&opponent=person&bites=3,3", async (page) => {
    for (const [name, status] of [["divisor-game-1.json", "The computer named 60. Your move"], ["game-1.json", "Player 2 bit (2,4)"]]) {
      await open(page, fixture(name));
      await shows(page, "#status", status);
      assert.equal(readFileSync(await save(page, name), "utf8"), readFileSync(fixture(name), "utf8"));
    }
    await shows(page, "#earlier", "4x4, 1 move");
  }));

test("the terminal goes on with a game of the page", async () => {
  for (const [index, [fragment, move, moves]] of [
    ["position=5,5,3&opponent=person&bites=2,5&undone=1,5", "3,2", [[2, 5], [3, 2]]],
    ["position=2x3x4&opponent=person&bites=2,3,4", "1,3,2", [[2, 3, 4], [1, 3, 2]]],
    ["position=4x7&opponent=casual&first=computer&bites=3,4", "", [[3, 4]]],
    ["view=divisors&number=2^70*3&taken=1180591620717411303424", "3", ["1180591620717411303424", "3"]],
  ].entries()) {
    await at(fragment, async (page) => {
      await page.locator(".cell").first().waitFor();
      const [file, again] = [await save(page, `page-${index}.json`), join(folder, `again-${index}.json`)];
      chomp(["play", "--load", file], `${move}\nsave ${again}\n`);
      assert.deepEqual(JSON.parse(readFileSync(again)), { ...JSON.parse(readFileSync(file)), moves });
    });
  }
});

test("the page goes on with a game of the terminal", () =>
  at("", async (page) => {
    for (const [index, [words, move, status]] of [
      [["5,2²,1", "--two-players"], "B2", "Player 1 bit (2,2)"],
      [["2x3x4", "--two-players"], "1,3,2", "Player 1 bit (1,3,2)"],
      [["3x4x1", "--two-players"], "2,3,1", "Player 1 bit (2,3)"],
      [["5x5", "--first", "computer"], "", "The computer bit (2,2). Your move"],
      [["--divisors", "2^2*3^2"], "36", "The computer named 6. Your move"],
    ].entries()) {
      const file = join(folder, `terminal-${index}.json`);
      chomp(["play", ...words], `${move}\nsave ${file}\n`);
      await open(page, file);
      await shows(page, "#status", status);
    }
  }));

test("a bad file gets its reason, and changes nothing", () =>
  at("position=4x4&opponent=person&bites=3,3", async (page) => {
    const sound = JSON.parse(readFileSync(fixture("game-1.json")));
    const changed = (fields) => JSON.stringify({ ...sound, ...fields });
    for (const [text, reason] of [
      ["", "or it is damaged"],
      ["null", "no saved game of Chomp."],
      [changed({}).slice(0, -5), "or it is damaged"],
      [" ".repeat(2e6), "too large to be"],
      [changed({ version: 2, moves: undefined }), "version “2”"],
      [changed({ moves: undefined }), "lacks “moves”"],
      [changed({ opponent: "<b>me</b>" }), "“<b>me</b>”, and must be one of perfect"],
      [changed({ start: {} }), "no board or number"],
      [changed({ start: "2x2x2x2" }), "up to three sides"],
      [changed({ moves: "3,4" }), "no list"],
      [changed({ moves: [[3, 4], [3, 5]] }), "move 2, “[3,5]”, is not allowed"],
      [changed({ moves: [[1, 1]] }), "move 1, “[1,1]”"],
      [changed({ game: "divisors", start: "60", moves: ["0"] }), "move 1, “0”"],
      [changed({ game: "divisors", start: "60", moves: ["6", "12"] }), "move 12 is not allowed"],
      [changed({ game: "divisors", start: "many", moves: [] }), "That did not work"],
    ]) {
      await open(page, { name: "bad.json", mimeType: "application/json", buffer: Buffer.from(text) });
      await shows(page, "#game-file-error", reason);
      await shows(page, "#game-file-error", "“bad.json” was not opened.");
      assert.deepEqual([await inAddress(page, "view"), await inAddress(page, "position"), await bitesPlayed(page)], ["play", "4x4", ["3,3"]]);
    }
  }));
