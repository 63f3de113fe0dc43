// The page of `serve --export`, and the parts of the page that need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { parseBoard, rowsText } from "../../web/game/notation.js";
import { HORIZONS, appeal } from "../../web/game/opponent.js";
import { storedSolver } from "../../web/solvers/stored.js";
import { analysis, cell, chomp, playBest, scratchFolder, shows, startHost, submit, useBrowser } from "./support.js";

const folder = scratchFolder();
const visit = useBrowser();

function exported(box) {
  chomp(["serve", "--export", join(folder, box), box]);
  return join(folder, box, "index.html");
}

const inExport = (box, fragment, steps) => visit(`${pathToFileURL(exported(box))}#${fragment}`, steps);

test("the stored solver gives the analyses of the command line", async () => {
  for (const [box, asked] of [["13x13", "13x13"], ["3x30", "30x3"], ["9x4", "9x4"]]) {
    const solver = storedSolver(JSON.parse(/id="stored-box">(.*?)</.exec(readFileSync(exported(box), "utf8"))[1]), null);
    const sample = chomp(["export", asked, "--sample", "60", "--by", "length", "--no-moves", "--quiet"]);
    const replies = JSON.parse(chomp(["analyze", "--input", "-", "--format", "json"], sample));
    assert.equal(replies.length, 60);
    for (const { position, outcome, length, winning_moves, moves, line } of replies)
      assert.deepEqual(await solver.ask(`analyze?position=${rowsText(position)}`), { outcome, length, winning_moves, moves, line });
    const { boards } = JSON.parse(chomp(["openings", box, "--format", "json"]));
    assert.deepEqual((await solver.ask(`openings?box=${box}`)).boards, boards.map(({ openings }) => ({ openings })));
  }
});

test("the page reads a position as the command line does, or refuses it", () => {
  for (const text of ["5,5,3", "5 5 3", "[5, 5, 3]", "5;5;3;", "5,5,3,0", "(5, 2^2, 1)", "5,2²,1", "3,1¹²", "５,３", "5 × 7", "5-by-7", "08x10", "321"])
    assert.deepEqual(parseBoard(text), [analysis(text).position], text);
  assert.deepEqual(parseBoard("2x3x2"), [[3, 3], [3, 3]]);
  for (const text of ["", "1,000", "0x5", "5x0", "2x2x0", "3,5", "5,0,3", "5,,3", "-3", "3.5", "2x2x2x2", "0^99999999999", "4000,1^3999"])
    assert.throws(() => parseBoard(text), text);
});

test("the page's levels see as far as the manual says", () => {
  const sees = (level, length) => appeal({ leaves: { outcome: length % 2 ? "N" : "P", length } }, HORIZONS[level]) !== 0;
  assert.deepEqual(
    [sees("careless", 0), sees("casual", 3), sees("casual", 4), sees("strong", 11), sees("strong", 12), sees("perfect", 999)],
    [false, true, false, true, false, true],
  );
});

test("a local file plays, analyses and teaches with no server", () =>
  inExport("13x13", "position=5x6", async (page) => {
    assert.equal(await playBest(page, /You win!/), analysis("5x6").length);
    await page.click("[data-view=explore]");
    await cell(page, [12, 13], "#map").click();
    await shows(page, "#status", `wins in ${analysis("12x13").length}`);
    await submit(page, "#position", "14x14");
    await shows(page, ".trouble", "fit in 13x13");
    await page.click("[data-view=learn]");
    await page.click("[data-lesson=book]");
    await shows(page, "#shapes", "7,7,3,3");
    await page.click("#puzzle-form button");
    await shows(page, "#status", "win in 5");
    await page.check("#values");
    await shows(page, "#explanation", "lost for your opponent");
    assert.equal(await playBest(page, /Solved/), 5);
  }));

test("past its box, the computer says so and still moves", () =>
  inExport("13x13", "position=3x20", async (page) => {
    await shows(page, "#warning", "guesses");
    await cell(page, [3, 18]).click();
    await shows(page, "#status", "guessed");
  }));

test("the file says which boards and views it has", () =>
  inExport("8x10", "view=divisors&number=60", async (page) => {
    await shows(page, "#remark", "no view “divisors”. It has the views Play, Analyse, Learn, and Explore.");
    await shows(page, "#scope", "fit in 8x10");
    await page.click("[data-view=analyse]");
    await submit(page, "#position", "2x11");
    await shows(page, ".trouble", "knows only the flat boards that fit in 8x10, either way round");
  }));

test("a thin export finds its long puzzles, and offers only the lessons that it can give", () =>
  inExport("3x20", "view=learn&win-in=19", async (page) => {
    await page.click("#puzzle-form button");
    await shows(page, "#status", "win in 19");
    const offered = await page.locator("[data-lesson]").evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.lesson));
    assert.deepEqual(offered, ["first-game", "two-rows", "stealing", "three-rows"]);
  }));

test("it works under a host's strict policy, and says so where its script may not run", async (context) => {
  exported("4x7");
  const host = await startHost(join(folder, "4x7"), { headers: { "Content-Security-Policy": "default-src 'self' 'unsafe-inline'" } });
  context.after(host.stop);
  await visit(host.url, async (page) => assert.equal(await playBest(page, /You win!/), analysis("4x7").length));
  await visit(host.url, (page) => shows(page, "main", "JavaScript is switched off"), { javaScriptEnabled: false });
});
