import { analyseView } from "./analyse.js";
import { divisorsView } from "./divisors.js";
import { field, onSubmit, part } from "./dom.js";
import { exploreView } from "./explore.js";
import { learnView } from "./learn.js";
import { Page } from "./page.js";
import { playView } from "./play.js";
import { parsePosition } from "./rules.js";

const page = new Page();
const { state } = page;
page.views = {
  play: playView(page),
  analyse: analyseView(page),
  learn: learnView(page),
  explore: exploreView(page),
  divisors: divisorsView(page),
};

function followAddress() {
  try {
    state.readFragment(location.hash.slice(1) || location.search);
    page.update();
  } catch (error) {
    page.update();
    page.complain(error, false);
  }
}

for (const tab of document.querySelectorAll("[data-view]"))
  tab.addEventListener("click", () => page.update(() => (state.view = tab.getAttribute("data-view") ?? "play")));
onSubmit("board-form", () => page.update(() => state.begin(parsePosition(field("position").value))));
part("restart").addEventListener("click", () => page.update(() => state.history.goTo(0)));
part("undo").addEventListener("click", () => page.step(-1));
part("redo").addEventListener("click", () => page.step(1));
part("cancel").addEventListener("click", () => page.cancel());
part("retry").addEventListener("click", () => page.update());
field("show-values").addEventListener("change", () => page.update());
addEventListener("hashchange", followAddress);
followAddress();
