import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { HORIZONS, appeal } from "../../web/opponent.js";
import { parsePosition } from "../../web/rules.js";
import { storedSolver } from "../../web/stored-solver.js";
import { analysis, cell, chomp, playBest, shows, startBrowser, visit } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "chomp-"));
after(() => rmSync(folder, { recursive: true }));

function exported(box) {
  chomp(["serve", "--export", join(folder, box), box]);
  return join(folder, box, "index.html");
}

test("the stored solver gives the analyses of the command line", async () => {
  for (const [box, asked] of [["13x13", "13x13"], ["3x30", "30x3"], ["9x4", "9x4"]]) {
    const solver = storedSolver(JSON.parse(/id="stored-box">(.*?)</.exec(readFileSync(exported(box), "utf8"))[1]));
    const sample = chomp(["export", asked, "--sample", "60", "--by", "length", "--no-moves", "--quiet"]);
    const replies = JSON.parse(chomp(["analyze", "--input", "-", "--format", "json"], sample));
    assert.equal(replies.length, 60);
    for (const { position, outcome, length, winning_moves, moves, line, unknown } of replies)
      assert.deepEqual(await solver.analyze(position), { outcome, length, winning_moves, moves, line, unknown });
    const { boards } = JSON.parse(chomp(["openings", box, "--format", "json"]));
    assert.deepEqual(await solver.map(solver.box, "openings"), boards.map(({ openings }) => openings.length));
  }
});

test("the page reads a position as the command line does, or refuses it", () => {
  for (const text of ["5,5,3", "5 5 3", "[5, 5, 3]", "5;5;3;", "5,5,3,0", "(5, 2^2, 1)", "5 × 7", "5-by-7", "08x10", "321"])
    assert.deepEqual(parsePosition(text), analysis(text).position);
  for (const text of ["", "0x5", "5x0", "3,5", "5,0,3", "5,,3", "-3", "3.5", "3x3x3", "0^99999999999", "4000,1^3999"]) assert.throws(() => parsePosition(text), text);
});

test("the page's levels see as far as the manual says", () => {
  const sees = (level, length) => appeal({ leaves: { outcome: length % 2 ? "N" : "P", length } }, HORIZONS[level]) !== 0;
  assert.deepEqual(
    [sees("careless", 0), sees("casual", 3), sees("casual", 4), sees("strong", 11), sees("strong", 12), sees("perfect", 999)],
    [false, true, false, true, false, true],
  );
});

test("a local file plays, analyses and teaches with no server", async (context) => {
  const browser = await startBrowser();
  context.after(() => browser.close());
  await visit(browser, `${pathToFileURL(exported("13x13"))}#position=5x6`, async (page) => {
    assert.equal(await playBest(page, /You win!/), analysis("5x6").length);
    await page.click("[data-view=explore]");
    await shows(page, "#family", "Run chomp serve");
    await cell(page, [12, 13], "#map").click();
    await shows(page, "#status", `wins in ${analysis("12x13").length}`);
    await page.fill("#position", "14x14");
    await page.keyboard.press("Enter");
    await shows(page, "#error", "fit in 13x13");
    await page.click("[data-view=learn]");
    await page.click("#puzzle");
    await shows(page, "#status", "win in 5");
    await page.click("#why summary");
    await shows(page, "#explanation", "lost for your opponent");
    assert.equal(await playBest(page, /Solved/), 5);
  });
});
