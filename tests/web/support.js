import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CHOMP = join(ROOT, "build/chomp");

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
export const PROJECTOR = { viewport: { width: 1024, height: 720 }, colorScheme: "light" };

export const chomp = (words, input) => execFileSync(CHOMP, words, { input, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });

/** The source of expected values here. The other tests hold it against the plain solver. */
export const analysis = (position, bites = []) =>
  JSON.parse(chomp(["analyze", position, ...bites.flatMap((bite) => ["--bite", String(bite)]), "--format", "json"]));

export const programPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** For the tests of one file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "chomp-"));
  after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

export async function startServer(...options) {
  const server = spawn(CHOMP, ["serve", "--port", "0", ...options], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill("SIGINT") };
}

/** A plain web host, with the folder under a path of its own. A request waits for whatever `gate` returns, and finds no file if that throws. */
export async function startHost(folder, { headers = {}, gate = () => {} } = {}) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm", ".txt": "text/plain" };
  const host = createServer(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.replace(/^\/class\//, "") || "index.html";
    try {
      await gate(name);
      const bytes = readFileSync(join(folder, name));
      response.writeHead(200, { "Content-Type": types[extname(name)], "Cache-Control": "no-store", ...headers }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${host.address().port}/class/`, stop: () => host.close().closeAllConnections() };
}

/**
 * Starts a browser for the tests of one file. The function that it returns runs steps on a new page, and fails if that logs a
 * fault or asks another site for anything.
 */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? programPath("chromium"), args: ["--disable-background-networking"] });
  });
  after(() => browser.close());
  return async (url, steps, { prepare = () => {}, ...options } = {}) => {
    const page = await browser.newPage({ reducedMotion: "reduce", ...options });
    const faults = [];
    page.setDefaultTimeout(30000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content Security/.test(message.text()) && !/data:image/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
    try {
      await prepare(page);
      await page.goto(url);
      await steps(page);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  };
}

/** The same, with `chomp serve`, and for a part of an address. The limits let a long solve start, and last, on any machine. */
export function useServedPage() {
  const visit = useBrowser();
  let server;
  before(async () => (server = await startServer("--threads", "1", "--time-limit", "9999", "--memory", "2G")));
  after(() => server.stop());
  return (fragment, steps, options) => visit(`${server.url}#${fragment}`, steps, options);
}

/** Options under which the server never answers the requests that match. */
export const hanging = (pattern) => ({ prepare: (page) => page.route(pattern, () => {}) });

export const cell = (page, place, grid = "#bar") => page.locator(`${grid} [data-cell="${place}"]`);

export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

export const inAddress = (page, name) => page.evaluate((key) => new URLSearchParams(location.hash.slice(1)).get(key), name);

export const bitesPlayed = async (page) => (await inAddress(page, "bites"))?.split(";") ?? [];

export async function submit(page, field, text) {
  await page.fill(field, text);
  await page.keyboard.press("Enter");
}

export async function assertInSight(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const isInSight = ([wanted, right, bottom]) => {
      const box = document.querySelector(wanted)?.getBoundingClientRect();
      return box && box.height > 0 && box.top > -1 && box.left > -1 && box.bottom < bottom + 1 && box.right < right + 1;
    };
    await page.waitForFunction(isInSight, [selector, width, height], { timeout: 10000 }).catch(() => assert.fail(`${selector} is out of sight`));
  }
}

/** Runs in the page. The frame must be as high as the lattice or as it may be, and show 1 and a prime. */
export function latticeFaults() {
  const lattice = document.getElementById("lattice");
  const frame = lattice.parentElement;
  const { left, right, top, bottom, height } = frame.getBoundingClientRect();
  const isInFrame = (box) => box.left >= left && box.right <= right && box.top >= Math.max(top, 0) && box.bottom <= bottom;
  const shown = [...lattice.querySelectorAll(".cell")].filter((node) => isInFrame(node.getBoundingClientRect())).map((node) => node.dataset.cell);
  return [
    height + 1 < Math.min(lattice.offsetHeight, parseFloat(getComputedStyle(frame).maxHeight)) && `the frame is only ${height} px high`,
    !shown.includes("1") && "1 is out of sight",
    !shown.some((divisor) => ["2", "3", "5", "7", "97"].includes(divisor)) && "no prime is in sight",
  ].filter(Boolean);
}

/** Takes the best bite at each turn, until the status matches. Returns the number of bites by both players. */
export async function playBest(page, ending, bite = (place) => cell(page, place).click()) {
  for (;;) {
    await shows(page, "#status", new RegExp(`Your move|${ending.source}`));
    const bites = await bitesPlayed(page);
    if (ending.test(await page.textContent("#status"))) return bites.length;
    await bite(analysis(await inAddress(page, "position"), bites).moves[0].bite);
  }
}

/** Seeded, so that a failure can be run again. */
export function randomChoice(seed) {
  return (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[Math.floor((seed / 2147483647) * items.length)];
  };
}
