// Pictures and hand-outs, as a browser lays them out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chomp, useBrowser } from "./support.js";

const visit = useBrowser();
/** In pixels: A4, less the margins of a worksheet. */
const PAPER = { viewport: { width: 672, height: 1000 } };

const onPaper = (words, steps) =>
  visit("about:blank", async (page) => {
    await page.setContent(chomp(words));
    await page.emulateMedia({ media: "print" });
    await steps(page);
  }, PAPER);

const printedPages = async (page, format) =>
  execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" }).split("\f").slice(0, -1);

test("a printed book takes few pages", async () => {
  for (const [board, mostPages] of [["4x7", 2], ["6x7", 5]]) {
    await onPaper(["book", board, "--format", "html"], async (page) => {
      for (const format of ["A4", "Letter"]) {
        const { length } = await printedPages(page, format);
        assert.ok(length <= mostPages, `${board} takes ${length} pages of ${format}`);
      }
    });
  }
});

test("labels print at 8 pt or more, within the paper", async () => {
  for (const words of [["worksheet", "3x20"], ["worksheet", "13x13"], ["worksheet", "3x45"], ["worksheet", "45x2"], ["book", "3x30", "--format", "html"]]) {
    await onPaper(words, async (page) => {
      const points = await page.locator("text").evaluateAll((labels) => labels.map((label) => 0.75 * parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a));
      assert.ok(points.length > 0 && Math.min(...points) >= 8, String(words));
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PAPER.viewport.width, String(words));
    });
  }
});

test("pages with pictures fit a phone", async () => {
  for (const words of ["worksheet 3x3 2x5 4x7", "worksheet --divisors 72", "book 6x7 --format html", "explain 3x20 --format html", "explain 2x2x3 --format html"]) {
    await onPaper(words.split(" "), async (page) => {
      await page.emulateMedia({ media: "screen" });
      await page.setViewportSize({ width: 360, height: 700 });
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, words);
    });
  }
});

test("every page of a worksheet has a heading", () =>
  onPaper(["worksheet", "6x7", "--puzzles", "20"], async (page) => {
    const headings = (await printedPages(page, "A4")).map((text) => /^(Chomp|Puzzles|Answer key)$/m.exec(text)?.[0]);
    assert.ok(headings.every(Boolean) && headings.filter((heading) => heading === "Answer key").length > 1, String(headings));
  }));

test("the title, the key and the labels of a plot lie within it, at 8 pt or more", async () => {
  const plots = ["2,1", "8x10 --known families", "--map 2x2", "--map 3x3 --known families", "--map 6x6 --by chance", "--map 3x3 --by book", "--three-rows 20"];
  for (const plot of plots) {
    await onPaper(["plot", ...plot.split(" ")], async (page) => {
      const faults = await page.locator("text").evaluateAll((labels) =>
        labels.filter((label) => {
          const [own, whole] = [label, label.ownerSVGElement].map((element) => element.getBoundingClientRect());
          return own.left < whole.left || own.right > whole.right || own.top < whole.top || own.bottom > whole.bottom || parseFloat(getComputedStyle(label).fontSize) < 32 / 3;
        }).map((label) => label.textContent),
      );
      assert.deepEqual(faults, [], plot);
    });
  }
});
