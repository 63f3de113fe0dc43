import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const CHOMP = fileURLToPath(new URL("../../build/chomp", import.meta.url));

export const chomp = (words, input) => execFileSync(CHOMP, words, { input, encoding: "utf8", maxBuffer: 1e9 });

/** The source of expected values here. The other tests hold it against the plain solver. */
export const analysis = (position, bites = []) =>
  JSON.parse(chomp(["analyze", position, ...bites.flatMap((bite) => ["--bite", String(bite)]), "--format", "json"]));

export async function startServer(...options) {
  const server = spawn(CHOMP, ["serve", "--port", "0", ...options], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill("SIGINT") };
}

export const startBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking"],
  });

/** Runs the steps on a new page, and fails if it logs a fault or asks another site for anything. */
export async function visit(browser, url, steps, options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const faults = [];
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  try {
    await page.goto(url);
    await steps(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

export const cell = (page, [row, column], grid = "#bar") => page.locator(`${grid} [data-row="${row}"][data-column="${column}"]`);

export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();

export const inAddress = (page, name) => page.evaluate((key) => new URLSearchParams(location.hash.slice(1)).get(key), name);

export const bitesPlayed = async (page) => (await inAddress(page, "bites"))?.split(";") ?? [];

/** Takes the best bite at each turn, until the status matches. Returns the number of bites by both players. */
export async function playBest(page, ending, bite = (place) => cell(page, place).click()) {
  for (;;) {
    await shows(page, "#status", new RegExp(`Your move|Right!|${ending.source}`));
    const bites = await bitesPlayed(page);
    if (ending.test(await page.textContent("#status"))) return bites.length;
    await bite(analysis(await inAddress(page, "position"), bites).moves[0].bite);
  }
}
