// A seeded walk over clicks, typing, Back and reload.
import assert from "node:assert/strict";
import { test } from "node:test";
import { randomChoice, useServedPage } from "./support.js";

const at = useServedPage();
const VIEWS = ["play", "analyse", "learn", "explore", "divisors"];
const TEXTS = { position: ["3x4", "5,3,1", "2x2x3", "2x6", "1", "3,5", "what"], number: ["12", "2^2*3*5", "1", "0", "x"], "up-to": ["4", "3x5", "99x99", "?"] };
const STEPS = Number(process.env.WALK_STEPS ?? 120);

/** Each view's game in the address, as its start and then all its moves. */
function gamesIn(url) {
  const entries = new URLSearchParams(new URL(url).hash.slice(1));
  return Object.fromEntries(VIEWS.map((view) => [view, gameOf((key) => entries.get(entries.get("view") === view ? key : `${view}.${key}`), view)]));
}

function gameOf(valueOf, view) {
  const [start, moves, separator] = view === "divisors" ? ["number", "taken", ","] : ["position", "bites", ";"];
  return `${valueOf(start)}|${[moves, "undone"].flatMap((key) => valueOf(key)?.split(separator) ?? []).map((move) => `${move}|`).join("")}`;
}

async function act(page, choose) {
  const action = choose([...Array(6).fill("move"), "button", "button", "button", "tab", "tab", "type", "type", "select", "back", "forward", "reload"]);
  const anyOf = async (selector) => choose(await page.locator(selector).all());
  if (action === "move") await (await anyOf('.cell[aria-disabled="false"]'))?.click();
  if (action === "button") await (await anyOf('#side :is(button:not(.cell, #save, #open, [aria-disabled="true"]), [type=checkbox]), #map [data-cell="3,4"]'))?.click();
  if (action === "tab") await (await anyOf("nav button")).click();
  if (action === "type") {
    const field = await anyOf("input:not([type])");
    await field.fill(choose(TEXTS[await field.getAttribute("id")]));
    if (choose([true, true, false])) await field.press("Enter");
  }
  const list = action === "select" && (await anyOf("select:not(#by)"));
  if (list) await list.selectOption({ index: choose([0, 1, 4].slice(0, (await list.locator("option").count()) > 4 ? 3 : 2)) });
  if (action === "back" && (await page.evaluate(() => navigation.canGoBack))) await page.goBack();
  if (action === "forward") await page.goForward();
  if (action === "reload") await page.reload();
  return action;
}

/** No view is stuck: the solver has replied, and it is a person's turn or the game is over. */
async function settle(page, pending) {
  await page.mouse.move(0, 0);
  do {
    await page.waitForFunction(() => /^(?!.*computer is to move)(?!Position \S+ $)./.test(document.querySelector("#status")?.textContent ?? ""));
    await page.waitForTimeout(10);
  } while (pending.size > 0);
}

for (const seed of (process.env.CHOMP_SEED ?? "1974").split(",").map(Number)) {
  test(`no game is lost and no view is stuck, with the seed ${seed}`, { timeout: 600000 }, () =>
    at("position=3x5", async (page) => {
      const choose = randomChoice(seed);
      const pending = new Set();
      page.on("request", (request) => pending.add(request));
      for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => pending.delete(request));
      const made = new Set();
      let before = gamesIn(page.url());
      for (let step = 0; step < STEPS; ++step) {
        const action = await act(page, choose);
        await settle(page, pending);
        const now = gamesIn(page.url());
        const shown = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("view");
        const earlier = await page.evaluate(() => JSON.parse(sessionStorage["chomp.earlier"]));
        for (const view of VIEWS) {
          const where = `step ${step}, ${action}, in ${view}`;
          if (view !== shown && !before[view].startsWith("null")) assert.equal(now[view], before[view], where);
          if (now[view].split("|").length > 2) made.add(`${view} ${now[view]}`);
          const kept = [now[view], ...(earlier[view] ?? []).map((fragment) => gameOf((key) => new URLSearchParams(fragment).get(key), view))];
          for (const game of [...made].filter((one) => one.startsWith(view))) assert.ok(kept.some((one) => `${view} ${one}`.startsWith(game)), `${where}: ${game} is lost`);
        }
        assert.equal(await page.locator("#earlier button").count(), earlier[shown]?.length ?? 0);
        before = now;
      }
      assert.ok(made.size > STEPS / 10, "the walk makes games");
    }, { prepare: (page) => page.addInitScript((state) => (Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647), seed) }));
}
