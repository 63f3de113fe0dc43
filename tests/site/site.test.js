// The folder of scripts/site.sh, on a host that sends no special headers. CHOMP_SITE names it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { analysis, cell, chomp, playBest, randomChoice, shows, startHost, submit, useBrowser } from "../web/support.js";

const site = process.env.CHOMP_SITE;
const visit = useBrowser();
let host;
before(async () => (host = await startHost(site)));
after(() => host.stop());

/** Each with the name that a URL gives to its second word. */
const QUESTIONS = Object.entries({
  position: [
    "analyze 8x10", "analyze 5,2²,1", "analyze 13x13 --known families", "analyze 16x17", "analyze 3x300", "analyze 2x10000000000 --no-moves",
    "analyze 6x7 --grundy", "analyze 3x4x5", "analyze 3x4+2x5", "analyze 2xw", "analyze w,w,w", "analyze 25x26 --bite 3,3 --outcome-only", "explain 9,7,2", "explain 5x8",
    "book 6x7 --replies",
  ],
  // 18x18 has more positions than 32 bits can count.
  box: [
    "openings 18x18", "openings 3x1000", "openings 5x60", "openings 3x3x9", "lengths 14x14", "lengths 3x100", "list 5x5 --outcome P", "rate 6x7",
    "puzzles 6x7 --win-in 9 --count 5 --seed 3",
  ],
  number: ["divisors 720 --taken 36", "divisors 010", "divisors 2^70*3", "divisors 1000036000099", "divisors 170141183460469231731687303715884105727"],
  none: ["family --below 5", "family --core 2,1", "count --cells 40"],
}).flatMap(([name, commands]) => commands.map((command) => [name, command.split(" ")]));

function routeOf(name, [command, ...words]) {
  const options = (name === "none" ? words : [`--${name}`, ...words]).join(" ").split(/ ?--/).slice(1);
  return `${command}?${new URLSearchParams(options.map((option) => [option.split(" ")[0], option.split(" ")[1] ?? "1"]))}`;
}

test("its replies are those of the command line", () =>
  visit(host.url, async (page) => {
    const choose = randomChoice(1974);
    const anyRows = () => Array.from({ length: choose([2, 3, 5, 8, 11]) }, () => choose([1, 2, 3, 5, 6, 9, 12, 15])).sort((first, second) => second - first);
    const drawn = Array.from({ length: 40 }, () => ["position", ["analyze", String(anyRows())]]);
    await page.evaluate(async () => (window.solver = (await import("./solvers/worker.js")).workerSolver()));
    const ask = (question) => page.evaluate((route) => window.solver.ask(route, new AbortController().signal, () => {}).catch(({ kind }) => kind), question);
    // Which engine serves depends on the memory, and on what was solved before.
    const values = (reply) => ({ ...reply, method: undefined, unknown: Object.keys(reply.unknown ?? {}) });
    for (const [name, words] of [...QUESTIONS, ...drawn])
      assert.deepEqual(values(await ask(routeOf(name, words))), values(JSON.parse(chomp([...words, "--format", "json"]))), words.join(" "));
    assert.deepEqual([await ask("analyze?position=3,5"), await ask("lengths?box=30x30"), await ask("analyze?input=file")], ["input", "limit", "input"]);
  }));

test("it has the licences of chomp, of the libraries and of Emscripten's runtime", () => {
  const licences = readFileSync(join(site, "licences.txt"), "utf8");
  assert.ok(licences.startsWith(readFileSync(new URL("../../LICENSE", import.meta.url), "utf8")));
  for (const name of ["highway", "fmt", "nlohmann", "xxhash", "boost", "Emscripten", "musl", "libc\\+\\+abi"]) assert.match(licences, new RegExp(`^======== .*${name}`, "m"));
  for (const words of ["TERMS AND CONDITIONS FOR USE", "Boost Software License", "Rich Felker"]) assert.ok(licences.includes(words), words);
});

test("it downloads under 2 MB, compressed", () => {
  const files = readdirSync(site, { recursive: true }).map((name) => join(site, name)).filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  assert.ok(bytes > 1e5 && bytes < 2e6, `${bytes} bytes`);
});

test("the board is played on before the solver has loaded", async (context) => {
  let release;
  const loaded = new Promise((resolve) => (release = resolve));
  const slow = await startHost(site, { gate: (name) => name.endsWith(".wasm") && loaded });
  context.after(slow.stop);
  await visit(slow.url, async (page) => {
    await cell(page, [5, 5]).click();
    await shows(page, "#status", "You bit (5,5)");
    await page.locator("#busy").waitFor();
    release();
    await shows(page, "#status", "The computer bit");
  });
});

for (const [fault, file] of [["is missing", "solver.wasm"], ["has no script", "solver.js"], ["is silent", "solver.wasm"]]) {
  test(`the computer does not guess while the solver ${fault}, and moves once it has loaded`, async (context) => {
    let mend;
    let isMended = false;
    const mended = new Promise((resolve) => (mend = resolve));
    const faulty = await startHost(site, { gate: (name) => name === file && !isMended && (fault === "is silent" ? mended : Promise.reject(new Error(fault))) });
    context.after(faulty.stop);
    await visit(`${faulty.url}#position=5x5`, async (page) => {
      await cell(page, [5, 5]).click();
      await shows(page, ".trouble", "The solver does not answer");
      await shows(page, "#status", "You bit (5,5). The computer is to move");
      isMended = true;
      mend();
      await page.click(".retry");
      await shows(page, "#status", "The computer bit (2,2)");
    });
  });
}

test("a long solve shows progress and is cancelled, and the next one works", () =>
  visit(`${host.url}#view=explore&by=openings`, async (page) => {
    await submit(page, "#up-to", "20x20");
    await page.locator("#progress[value]").waitFor();
    await page.click("#cancel");
    await shows(page, "#map-form", "Cancelled");
    await page.click("[data-view=analyse]");
    await shows(page, "#status", "wins in 27");
  }));

test("after the first visit, every view works with no host", async (context) => {
  const brief = await startHost(site);
  context.after(brief.stop);
  await visit(brief.url, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.ready).updateViaCache), "none");
    brief.stop();
    await page.goto(`${brief.url}index.html?from=a-bookmark#position=4x7`);
    assert.equal(await playBest(page, /You win!/), analysis("4x7").length);
    await page.click("[data-view=analyse]");
    await submit(page, "#position", "27x40");
    await shows(page, "#status", /\(2,3\)/);
    await page.click("[data-view=learn]");
    await page.click("[data-lesson=book]");
    await shows(page, "#shapes", "7,7,3,3");
    await page.click("[data-view=explore]");
    await submit(page, "#position", "11,7,5");
    await shows(page, "#family", "Proved: [a+11, a+7, 5]");
    await page.locator("#map").waitFor();
    await page.click("[data-view=divisors]");
    await cell(page, 360, "#lattice").click();
    await shows(page, "#status", "The computer named");
  });
});
