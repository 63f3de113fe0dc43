// The site and the hand-outs in Firefox. Playwright drives only a Firefox of its own build, so this is Puppeteer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { analysis, bitesPlayed, chomp, latticeFaults, programPath, scratchFolder, startHost, useBrowser } from "../web/support.js";

const site = process.env.CHOMP_SITE;
const folder = scratchFolder();
const visitInChromium = useBrowser();
let browser;
let host;
before(async () => {
  browser = await puppeteer.launch({ browser: "firefox", executablePath: programPath("firefox-esr"), extraPrefsFirefox: { "dom.w3c_touch_events.enabled": 1 } });
  host = await startHost(site);
});
after(async () => {
  host.stop();
  await browser.close();
});

async function visit(url, steps) {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    await steps(page);
  } finally {
    await page.close();
  }
}

const shows = (page, selector, text) => page.waitForFunction((where, what) => document.querySelector(where)?.textContent.includes(what), {}, selector, text);

async function winGame(page, board, press = "click") {
  for (let turn = 0; turn < analysis(board).length; turn += 2) {
    await shows(page, "#status", "Your move");
    await page[press](`#bar [data-cell="${analysis(board, await bitesPlayed(page)).moves[0].bite}"]`);
  }
  await shows(page, "#status", "You win!");
}

test("a whole game by mouse", () =>
  visit(`${host.url}#position=4x7`, async (page) => {
    await winGame(page, "4x7");
    await shows(page, "#record", "No bite threw a win away");
  }));

test("a touch bites, and where values show, the first one points", async () => {
  await visit(`${host.url}#position=2x3`, (page) => winGame(page, "2x3", "tap"));
  await visit(`${host.url}#view=analyse&position=2x7`, async (page) => {
    await page.waitForSelector("#bar .win");
    await page.tap('[data-cell="2,5"]');
    await shows(page, "#caption", "The reply is (1,6)");
    assert.deepEqual(await bitesPlayed(page), []);
    await page.tap('[data-cell="2,5"]');
    await shows(page, "#status", "Position 7,4");
  });
});

test("the lattice is in sight after a change of number", () =>
  visit(`${host.url}#view=divisors&number=97`, async (page) => {
    await page.waitForSelector("#lattice");
    for (const [number, last] of [["2^5*3^4", 2592], ["360", 360], ["720", 720], ["720720", 720720]]) {
      await page.$eval("#number", (field) => field.select());
      await page.type("#number", number);
      await page.keyboard.press("Enter");
      await page.waitForSelector(`#lattice [data-cell="${last}"]:last-child`);
      assert.deepEqual(await page.evaluate(latticeFaults), [], number);
    }
  }));

test("after the first visit, it works with no host", async (context) => {
  const brief = await startHost(site);
  context.after(brief.stop);
  await visit(brief.url, (page) => page.waitForFunction(() => Boolean(navigator.serviceWorker.controller)));
  brief.stop();
  await visit(`${brief.url}index.html#position=2x3`, (page) => winGame(page, "2x3"));
});

test("a worksheet and a book print with the words and the pages that they have in Chromium", async () => {
  const pagesOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
  const wordsOf = (pages) => new Set(pages.join(" ").normalize("NFKC").match(/[a-z]{3,}/gi));
  for (const words of [["worksheet", "4x7", "--seed", "1"], ["book", "6x7", "--format", "html"]]) {
    const file = join(folder, `${words[0]}.html`);
    writeFileSync(file, chomp(words));
    const printed = [];
    for (const open of [visitInChromium, visit]) await open(pathToFileURL(file).href, async (page) => printed.push(pagesOf(await page.pdf({ format: "A4" }))));
    const [expected, pages] = printed;
    assert.deepEqual(wordsOf(pages), wordsOf(expected), words[0]);
    assert.ok(Math.abs(pages.length - expected.length) <= 1 && pages.every((text) => text.trim()), `${words[0]} takes ${pages.length} pages`);
  }
});
