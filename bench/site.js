// Times a site's solver in Chromium beside one thread of the program, in turns. Usage: node bench/site.js DIR
import { chromium } from "playwright-core";
import { chomp, programPath, startHost } from "../tests/web/support.js";

const TURNS = 5;
const WORK = [["openings", "box", "17x17"], ["openings", "box", "18x18"], ["lengths", "box", "15x15"], ["analyze", "position", "16x16"], ["analyze", "position", "3x1000"], ["analyze", "position", "4x4x6"]];

const median = (times) => times.sort((first, second) => first - second)[TURNS >> 1];

/** In a new worker, which has solved nothing but the smallest question. */
async function timeInPage(question) {
  const solver = (await import("./solvers/worker.js")).workerSolver();
  const ask = (route) => solver.ask(route, new AbortController().signal, () => {});
  await ask("analyze?position=1");
  const start = performance.now();
  await ask(question);
  return performance.now() - start;
}

function timeProgram(words) {
  const start = performance.now();
  chomp([...words, "--threads", "1", "--format", "json"]);
  return performance.now() - start;
}

const host = await startHost(process.argv[2]);
const browser = await chromium.launch({ executablePath: programPath("chromium") });
console.log("work\tnative_s\tsite_s\tratio");
for (const [command, name, value] of WORK) {
  const [native, site] = [[], []];
  for (let turn = 0; turn < TURNS; ++turn) {
    native.push(timeProgram([command, value]) - timeProgram(["analyze", "1"]));
    const page = await browser.newPage();
    await page.goto(`${host.url}#opponent=person`);
    site.push(await page.evaluate(timeInPage, `${command}?${name}=${value}`));
    await page.close();
  }
  console.log([`${command} ${value}`, ...[median(native) / 1000, median(site) / 1000, median(site) / median(native)].map((figure) => figure.toFixed(2))].join("\t"));
}
await browser.close();
host.stop();
