// Teaching by showing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { patternOf } from "../../web/game/patterns.js";
import { LESSONS } from "../../web/views/lessons.js";
import { PHONE, analysis, assertInSight, bitesPlayed, cell, chomp, inAddress, playBest, shows, useServedPage } from "./support.js";

const at = useServedPage();

const explanation = (position) => JSON.parse(chomp(["explain", String(position), "--format", "json"]));

const draws = (page, selector, label) => page.locator(`${selector} svg[aria-label="A shape with rows of ${label}"]`).first().waitFor();

const ticks = (page) => page.locator("#shapes .learnt").count();

/** Options under which the drill's ticks are there from the start. */
const having = (...learnt) => ({
  prepare: (page) => page.addInitScript((kept) => (localStorage["chomp.progress"] ??= kept), JSON.stringify({ version: 1, won: [], learnt })),
});

test("the patterns are the known families, no more and no fewer", () => {
  const lines = chomp(["list", "8x8", "--known", "families", "--format", "jsonl"]).trim().split("\n");
  assert.equal(lines.length, 12869);
  for (const { position, length } of lines.map((line) => JSON.parse(line))) assert.equal(Boolean(patternOf(position)), length === 0, String(position));
});

test("the lessons lead from one to the next, and the browser remembers them", () =>
  at("", async (page) => {
    await page.click("[data-view=learn]");
    for (const key of ["first-game", "two-rows", "square", "stealing", "three-rows"]) {
      assert.equal(await inAddress(page, "lesson"), key);
      assert.equal(await playBest(page, /Solved/), analysis(await inAddress(page, "position")).length);
      await page.click("#next");
    }
    await page.goto(new URL("/", page.url()).href);
    await page.click("[data-view=learn]");
    assert.equal(await inAddress(page, "lesson"), "book");
    assert.equal(await page.locator("#lessons button", { hasText: "✓" }).count(), 5);
  }));

test("a slip is explained by the rule that it broke, and can be taken back", () =>
  at("view=learn&lesson=two-rows", async (page) => {
    await cell(page, [2, 5]).click();
    await shows(page, "#status", "The computer bit");
    await shows(page, "#slip", "(2,5) broke this rule: leave just two rows, the top one exactly one square longer.");
    await draws(page, "#slip .wrong", "7, 7. The bite (2,5) leaves rows of 7, 4");
    await draws(page, "#slip .right", "7, 7. The bite (2,7) leaves rows of 7, 6");
    await page.click("#take-back");
    assert.deepEqual(await bitesPlayed(page), []);
  }));

test("strategy stealing guides every turn", () =>
  at("view=learn&lesson=stealing", async (page) => {
    await cell(page, [3, 5]).click();
    await page.click("#steal");
    await shows(page, "#step", "bite (3,4) yourself");
    await playBest(page, /Solved/, async (bite) => {
      await shows(page, "#step", /yourself|leaves this trap/);
      await cell(page, bite).click();
    });
  }));

test("the drill visits every shape of the book of 4x7, and returns to one that is missed", () =>
  at("view=learn&lesson=book", async (page) => {
    const { positions } = JSON.parse(chomp(["book", "4x7", "--format", "json"]));
    const mirrored = (rows) => Array.from({ length: rows[0] }, (_, column) => rows.filter((length) => length > column).length);
    const isRight = (rows) => patternOf(rows) || positions.some((shape) => [String(shape), String(mirrored(shape))].includes(String(rows)));
    await page.locator("#shapes").waitFor();
    let missed;
    let games = 0;
    for (; !(await page.textContent("[data-lesson=book]")).includes("✓"); ++games) {
      assert.ok(games <= positions.length, "each game but the one with the miss reaches a new shape");
      while (!(await page.isVisible("#next-game"))) {
        await shows(page, "#status", "Your move");
        const bites = await bitesPlayed(page);
        const { moves, winning_moves: wins } = analysis("4x7", bites);
        const right = wins.find((bite) => isRight(analysis("4x7", [...bites, bite]).position));
        const isMissing = !missed && bites.length === 2;
        if (isMissing) {
          await cell(page, moves.at(-1).bite).click();
          missed = await page.textContent("#shapes .again");
          await page.click("#take-back");
        }
        await cell(page, right).click();
        if (isMissing) assert.equal(await ticks(page), 1, `${missed} is not learnt`);
      }
      await page.click("#next-game");
    }
    await page.reload();
    await page.locator("#shapes").waitFor();
    assert.equal(await page.locator("#shapes .learnt").count(), 8);
  }));

test("pointing at a bite shows its reply, and the shape that the reply leaves", async () => {
  const showsReply = async (page) => {
    await shows(page, "#caption", "The reply is (1,6), which leaves 5,4 (just two rows, the top one exactly one square longer)");
    assert.equal(await page.getAttribute("#bar .reply", "data-cell"), "1,6");
    assert.deepEqual([await page.locator("#bar .doomed").count(), await page.locator("#bar .answered").count()], [3, 2]);
    assert.deepEqual(await bitesPlayed(page), []);
  };
  await at("view=analyse&position=2x7", async (page) => {
    await page.locator("#bar .win").waitFor();
    await cell(page, [2, 5]).hover();
    await showsReply(page);
  });
  await at("view=analyse&position=2x7", async (page) => {
    await page.locator("#bar .win").waitFor();
    await cell(page, [2, 5]).tap();
    await showsReply(page);
    await cell(page, [2, 5]).tap();
    await shows(page, "#status", "Position 7,4");
  }, PHONE);
});

test("a family has one name, its rules say which row was bitten, and none is round nothing", () =>
  at("view=learn&position=29,27,2&explore.position=9,7,2", async (page) => {
    await shows(page, "#explanation", /second row/);
    assert.equal(await page.locator("#explanation svg").count(), 0);
    assert.doesNotMatch(await page.textContent("main"), /a\s*[-−]\s*2/);
    await page.click("[data-view=explore]");
    await shows(page, "#family", "Proved: [a+4, a+2, 2]");
    await cell(page, [2, 2]).click();
    await page.selectOption("#arms", "core");
    await shows(page, "#family", "The lost positions in the shape of an L");
  }));

test("a puzzle is always a new one, and can be won in its count", () =>
  at("view=learn", async (page) => {
    await page.selectOption("#win-in", "7");
    // The solver offers the same two each time.
    await page.route(/api\/puzzles/, (route) => route.continue({ url: route.request().url().replace(/seed=\d+/, "seed=1") }));
    for (let round = 0; round < 3; ++round) {
      const before = page.url();
      await page.click("#puzzle-form button");
      await page.waitForURL((url) => url.href !== before);
    }
    await shows(page, "#status", "win in 7");
    assert.equal(await page.locator("#explanation").count(), 0);
    assert.equal(await playBest(page, /Solved/), 7);
  }));

test("a bite that keeps the left column one longer is not said to have broken that", () =>
  at("view=learn&position=7,7,1&goal=5", async (page) => {
    await cell(page, [2, 7]).click();
    await shows(page, "#slip", "(2,7) broke this rule: leave just two columns");
    await draws(page, "#slip .right", "7, 7, 1. The bite (1,3) leaves rows of 2, 2, 1");
  }));

test("in the drill, a win outside the book is no slip and costs no tick", () =>
  at("view=learn&position=4x7&lesson=book&bites=3,4;1,6", async (page) => {
    await page.locator("#shapes").waitFor();
    await cell(page, [3, 3]).click();
    await shows(page, "#detour", "That wins too, but is not one of these shapes");
    assert.deepEqual([await ticks(page), await page.locator("#slip").count(), await inAddress(page, "missed")], [2, 0, null]);
    await page.click("#take-back");
    assert.deepEqual(await bitesPlayed(page), ["3,4", "1,6"]);
  }, having("7,7,3,3", "5,5,3")));

test("the drill says why a tick does not come, or goes", async () => {
  await at("view=learn&lesson=book", async (page) => {
    await page.locator("#shapes").waitFor();
    await cell(page, [4, 7]).click();
    await page.locator("#slip .right").waitFor();
    await assertInSight(page, "#bar", "#slip", "#no-tick");
    await page.click("#restart");
    await cell(page, [3, 4]).click();
    await shows(page, "#status", "The computer bit");
    await shows(page, "#no-tick", "so it has no tick now");
    assert.deepEqual([await ticks(page), await page.textContent("#shapes .again")], [0, "again: 7,7,3,3"]);
  }, PHONE);
  await at("view=learn&lesson=book&bites=3,4;2,2", async (page) => {
    await page.locator("#shapes").waitFor();
    await cell(page, [1, 7]).click();
    await shows(page, "#no-tick", "so it has no tick now");
    assert.equal(await ticks(page), 0);
  }, having("7,7,3,3"));
});

test("a finished lesson's button starts it again", () =>
  at("view=learn&lesson=first-game&bites=2,3;1,2;2,1", async (page) => {
    await page.click("[data-lesson=first-game]");
    await shows(page, "#step", "far corner");
    assert.deepEqual(await bitesPlayed(page), []);
  }));

test("a lesson lists no rows, draws its first bite, and shows a later one on request", async () => {
  for (const { start, later, why } of LESSONS.values()) assert.doesNotMatch([start, later, why].join(" "), /(?<!\()\b\d+,\d|either way round/);
  await at("view=learn&lesson=two-rows", async (page) => {
    await draws(page, "#step", "7, 7. The bite (2,7) leaves rows of 7, 6");
    await draws(page, "#why", "2, 2, 2, 1");
    await cell(page, [2, 7]).click();
    await page.locator("#step summary").waitFor();
    assert.equal(await page.isVisible("#step svg"), false);
    await page.click("#step summary");
    await shows(page, "#step figcaption", "that leaves just two rows");
  });
});

test("the card draws the bite and the replies of `explain`, a few at first", async () => {
  for (const [position, title] of [["4x7", "How to win"], ["7,7,3,3", "Why the player to move loses"], ["4,1,1,1", "Why the player to move loses"]]) {
    await at(`view=learn&position=${position}`, async (page) => {
      const { bite, leaves, replies = leaves.replies } = Object.fromEntries(Object.entries(explanation(position)).filter(([, value]) => value));
      await page.locator("#explanation summary").waitFor();
      await shows(page, "#explanation h2", title);
      assert.equal(await page.locator("#explanation svg:visible").count(), bite ? 4 : 3);
      await page.click("#explanation summary");
      const said = (await page.locator("#explanation figcaption:visible").allTextContents()).map((text) => text.split(":")[0]);
      const wanted = replies.map((one) => `If your opponent bites (${one.bite}), bite (${one.reply})`);
      assert.deepEqual(said.sort(), [...(bite ? [`Bite (${bite})`] : []), ...wanted].sort());
    });
  }
});

test("of several wins, the review, the card and a slip teach the one that `explain` gives", async () => {
  // The bite (1,6) leaves 5,5,3,3, which has two wins. This `explain` gives each in turn.
  for (const reply of analysis("5,5,3,3").winning_moves) {
    const told = { outcome: "P", replies: [{ bite: [1, 6], reply }] };
    const options = { prepare: (page) => page.route(/api\/explain\?position=7%2C7%2C3%2C3&/, (route) => route.fulfill({ json: told })) };
    await at("position=7,7,3,3&opponent=person&bites=1,6;1,2;2,1", async (page) => {
      await shows(page, "#record li", `Bite (${reply}): that leaves`);
      await page.goto(page.url().replace(/#.*/, "#view=learn&position=7,7,3,3&bites=1,6"));
      await shows(page, "#explanation", `Bite (${reply}): that leaves`);
      await page.goto(page.url().replace(/#.*/, "#view=learn&position=4x7&goal=99&bites=3,4;1,6;1,2;2,1"));
      await shows(page, "#slip .right", `(${reply}) wins`);
    }, options);
  }
});

test("in a puzzle a slower win is no slip, and the bite that is taught wins in time", async () => {
  const { moves, length } = analysis("4,3,1");
  const [fast, slow] = moves;
  assert.ok(slow.leaves.outcome === "P" && slow.leaves.length > fast.leaves.length);
  const options = { prepare: (page) => page.route(/api\/explain/, (route) => route.fulfill({ json: { outcome: "N", bite: slow.bite } })) };
  await at(`view=learn&position=4,3,1&goal=${length}`, async (page) => {
    await cell(page, slow.bite).click();
    await shows(page, "#status", "You can still win");
    assert.equal(await page.locator("#slip").count(), 0);
    await page.click("#undo");
    await cell(page, [1, 2]).click();
    await shows(page, "#slip .right", `(${fast.bite}) wins`);
  }, options);
});

test("the card draws the layers of a pile before and after its winning bite", () =>
  at("view=learn&position=3x3x3", async (page) => {
    const [{ bite }] = analysis("3x3x3").moves;
    await shows(page, "#explanation figcaption", `Bite (${bite}): that leaves a shape from which every bite loses.`);
    assert.match(await page.getAttribute("#explanation svg", "aria-label"), /(a layer with rows of 3, 3, 3.*){2}The bite/);
  }));

test("“first or second?” shows won and lost shapes, and draws the reason once it is answered", () =>
  at("view=learn&lesson=square", async (page) => {
    const outcomes = [];
    await page.click("#side-form button");
    for (let round = 0; round < 10; ++round) {
      await page.locator("#sides").waitFor();
      assert.deepEqual([await inAddress(page, "side"), await page.locator("#side svg").count()], ["ask", 0]);
      const { outcome } = analysis(await inAddress(page, "position"));
      outcomes.push(outcome);
      await page.click("#go-first");
      await shows(page, "#status", outcome === "N" ? "Right! The first player" : "Not this time. The second player");
      if (round === 0) await page.reload();
      await shows(page, "#step", outcome === "N" ? "Go first, and bite" : "Go second: this is");
      await assertInSight(page, "#bar", "#step svg", "#next-shape button");
      await page.click("#next-shape button");
    }
    assert.deepEqual([...new Set(outcomes)].sort(), ["N", "P"]);
  }, { ...PHONE, prepare: (page) => page.addInitScript((state) => (Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647), 1974) }));

test("the review's strip has a lane for each player, and marks who was winning after each bite", () =>
  at("position=3x5&opponent=person&bites=3,4;2,2;1,5;1,4;2,1;1,2", async (page) => {
    await page.locator('#strip[aria-label="From the start: Player 1. From bite 3: Player 2."]').waitFor();
    const marks = await page.locator("#strip :is(.ahead, .behind)").evaluateAll((boxes) => boxes.map((box) => Number(box.matches(".ahead"))).join(""));
    assert.equal(marks, "1110000" + "0001111");
    await draws(page, "#record .right", "5, 1, 1. The bite (1,4) leaves rows of 3, 1, 1");
  }));

test("an address that names only Learn opens the first lesson, and one with a position a study", async () => {
  await at("view=learn", (page) => shows(page, "[aria-current=step]", "1. Your first game"));
  await at("view=learn&position=2x3", (page) => shows(page, "#explanation", "How to win"));
});
