import { Page } from "./page.js";
import { serverSolver } from "./solvers/server.js";
import { storedSolver } from "./solvers/stored.js";
import { workerSolver } from "./solvers/worker.js";
import { analyseView } from "./views/analyse.js";
import { divisorsView } from "./views/divisors.js";
import { exploreView } from "./views/explore.js";
import { learnView } from "./views/learn.js";
import { playView } from "./views/play.js";

/** `serve --export` adds the stored box to the page, and scripts/site.sh the mark of a site. */
function findSolver() {
  const [box, book] = ["stored-box", "stored-book"].map((id) => JSON.parse(document.getElementById(id)?.textContent ?? "null"));
  if (box) return storedSolver(box, book);
  if (!document.body.hasAttribute("data-site")) return serverSolver();
  // It is missing or refused where the host has no HTTPS. Then the page works, but not offline.
  // The version is in a script that the worker imports, which a host's cache must not hold back.
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
  return workerSolver();
}

const chosenSolver = findSolver();
const allViews = [playView, analyseView, learnView, exploreView, ...(chosenSolver.isWhole ? [divisorsView] : [])];
new Page(document.body, allViews, chosenSolver);
