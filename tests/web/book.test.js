import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chomp, startBrowser } from "./support.js";

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.close());

test("a printed book takes few pages, and shows every reply", async () => {
  const page = await browser.newPage();
  for (const [board, mostPages] of [["4x7", 1], ["6x7", 4]]) {
    await page.setContent(chomp(["book", board, "--format", "html"]));
    for (const format of ["A4", "Letter"]) {
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
      assert.ok(pages <= mostPages, `${board} takes ${pages} pages of ${format}`);
    }
    const { lessons } = JSON.parse(chomp(["book", board, "--replies", "--format", "json"]));
    const drawn = await page.locator("text[font-weight=bold]").allTextContents();
    assert.deepEqual(drawn, lessons.flatMap(({ replies }) => replies.map(({ reply }) => String(reply))));
  }
});
