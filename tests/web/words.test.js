// Words stand beside the board, and speak to a pupil.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LESSONS } from "../../web/views/lessons.js";
import { PHONE, PROJECTOR, assertInSight, cell, inAddress, latticeFaults, shows, submit, useServedPage } from "./support.js";

const at = useServedPage();
/** What each view shows last. */
const READY = { play: "#record ol", analyse: "#line ol", learn: "#step", explore: "#family ol", divisors: "#lattice button" };

async function onBothScreens(fragment, steps) {
  for (const screen of [PHONE, PROJECTOR]) await at(fragment, steps, screen);
}

test("the rules, the board and whose turn it is are in sight together, and stay", () =>
  onBothScreens("", async (page) => {
    await cell(page, [5, 5]).click();
    await shows(page, "#status", "The computer bit");
    await shows(page, "#rules", "Whoever is left with only the X, the poison, loses");
    await assertInSight(page, "#rules", "#bar", "#status", "#undo");
  }));

test("each lesson's step, and a slip, are in sight with the board", () =>
  onBothScreens("view=learn", async (page) => {
    for (const key of LESSONS.keys()) {
      await page.click(`[data-lesson=${key}]`);
      await assertInSight(page, "#rules", "#bar", "#status", "#step");
    }
    await assertInSight(page, "#shapes");
    await cell(page, [4, 7]).click();
    await assertInSight(page, "#bar", "#slip");
  }));

test("an error shows by its field, beside a tall board or lattice, and loses nothing", async () => {
  for (const [fragment, field, kept] of [["position=60x3", "position", "60x3"], ["view=divisors&number=2^30*3", "number", "2^30*3"]]) {
    await onBothScreens(fragment, async (page) => {
      await page.locator(".cell").first().waitFor();
      await submit(page, `#${field}`, "many");
      await shows(page, "form [role=alert]", "many");
      await assertInSight(page, `#${field}`, "form [role=alert]");
      assert.deepEqual([await page.inputValue(`#${field}`), await inAddress(page, field)], ["many", kept]);
    });
  }
});

test("a tap on a bite of the review brings the board into sight", () =>
  at("position=6x7&bites=6,7;5,5;2,1;1,2", async (page) => {
    await page.locator("#record .slip").first().waitFor();
    await page.evaluate(() => scrollTo(0, 9999));
    await page.locator("#record .slip").first().tap();
    await assertInSight(page, "#bar", "#status");
  }, PHONE));

test("past every limit, the words name no option and offer a way on", async () => {
  for (const [fragment, advice] of [
    ["view=analyse&position=7x7x7", "Bite some of it away"],
    ["view=learn&position=31x57", "choose a smaller one"],
    ["view=explore&up-to=50x50", "Choose a smaller one"],
    ["view=divisors&number=2^9*3^9*5^9", "Choose one with up to 600"],
    ["view=divisors&number=2^99999999", "Choose a smaller one"],
    ["view=divisors&number=60&taken=7", "Press “Start”"],
    ["view=divisors&number=510510&values=1", "once more are gone"],
    ["position=99999999999x3", "Choose one of up to 10,000"],
  ]) {
    await at(fragment, async (page) => {
      await shows(page, "main", advice);
      assert.doesNotMatch(await page.textContent("main"), /--|chomp |api\/|time-limit|memory|command line/);
    });
  }
});

test("what is wrong with an address stays in sight when the computer moves", () =>
  at("position=3x5&bites=3,4;9,9", async (page) => {
    await shows(page, "#status", "The computer bit");
    await shows(page, "#remark", "“9,9” is not allowed");
  }));

test("the poison says why it cannot be taken", async () => {
  for (const fragment of ["", "view=divisors"]) {
    await at(fragment, async (page) => {
      await page.click(".poison");
      await shows(page, "#remark", "poison");
    });
  }
});

test("long values fit their squares, and the computer's bite is scrolled into sight", async () => {
  await onBothScreens("view=analyse&position=3x200", async (page) => {
    await shows(page, "#bar .cell", /L\d{3}/);
    const spills = (square) => {
      const text = new Range();
      text.selectNodeContents(square);
      return text.getBoundingClientRect().width > square.clientWidth;
    };
    assert.equal(await page.evaluate(`[...document.querySelectorAll("#bar .cell")].filter(${spills}).length`), 0);
  });
  await onBothScreens("position=3x200&first=computer", (page) => assertInSight(page, "#bar .last"));
});

test("on a phone, Explore's result and a far hint come into sight", async () => {
  await at("view=explore", async (page) => {
    await page.locator("#map").waitFor();
    await submit(page, "#position", "15,11,5");
    await shows(page, "#family", "The position shown is one of them");
    await assertInSight(page, "#member", "#family h2");
  }, PHONE);
  await at("position=3x200", async (page) => {
    for (let step = 0; step < 2; ++step) await page.tap("#hint");
    await assertInSight(page, "#bar .hinted", "#hint-text");
  }, PHONE);
});

test("the lattice is in sight after a change of number", () =>
  onBothScreens("view=divisors&number=97", async (page) => {
    for (const [number, last] of [["97", 97], ["2^5*3^4", 2592], ["360", 360], ["720", 720], ["720720", 720720]]) {
      await submit(page, "#number", number);
      await cell(page, last, "#lattice").waitFor();
      await page.waitForFunction((count) => document.querySelector("#lattice .cell:last-child").dataset.cell === count, String(last));
      assert.deepEqual(await page.evaluate(latticeFaults), [], number);
    }
  }));

test("no view scrolls sideways at a width of 320 px", () =>
  at("position=5x13&bites=5,13;4,9&hint=2", async (page) => {
    for (const [view, selector] of Object.entries(READY)) {
      await page.click(`[data-view=${view}]`);
      await page.locator(selector).first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
    }
  }, { ...PHONE, viewport: { width: 320, height: 568 } }));

test("text from the address or a field stays text", async () => {
  const markup = "<img id=planted src=x>";
  for (const name of ["position", "bites", "view=divisors&number", "view=divisors&taken"]) {
    await at(`${name}=${encodeURIComponent(markup)}`, async (page) => {
      await shows(page, "[role=alert]", "<img");
      await page.click("[data-view=play]");
      await submit(page, "#position", markup);
      await shows(page, "#board-form-error", markup);
      assert.equal(await page.locator("#planted").count(), 0);
    });
  }
});

test("every view fits its screen, and passes the accessibility rules in light and dark", () =>
  onBothScreens("position=5x13&bites=5,13;4,9", async (page) => {
    await page.evaluate(axe.source);
    for (const [view, selector] of Object.entries(READY)) {
      await page.click(`[data-view=${view}]`);
      await page.locator(selector).first().waitFor();
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].html}`), []);
      assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width), view);
    }
  }));

test("a picture of a shape stands out from a notice, in light and dark", () =>
  onBothScreens("position=4x7&hint=0", async (page) => {
    await page.locator("#hint-text svg").waitFor();
    await page.evaluate(axe.source);
    const contrast = await page.evaluate(() => {
      const { Color, getContrast } = window.axe.commons.color;
      const notice = document.getElementById("hint-text");
      const colourOf = (element, property) => new Color().parseString(getComputedStyle(element)[property]);
      const square = notice.querySelector(".squares");
      return getContrast(colourOf(notice, "backgroundColor"), colourOf(square, "stroke"));
    });
    assert.ok(contrast >= 3, String(contrast));
  }));

test("Best bite stays under the pointer through a whole game", async () => {
  for (const fragment of ["view=analyse&position=4x7", "view=divisors&number=60&values=1"]) {
    await onBothScreens(fragment, async (page) => {
      const places = new Set();
      do {
        await page.click("#best");
        places.add(JSON.stringify(await page.locator("#best").boundingBox()));
        await shows(page, "#status", /player to move|wins!/);
        places.add(JSON.stringify(await page.locator("#best").boundingBox()));
      } while ((await page.getAttribute("#best", "aria-disabled")) === "false");
      assert.equal(places.size, 1, [...places].join());
    });
  }
});
