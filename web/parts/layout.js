// Where the parts of a scene go.

/** @import { Page, Scene } from "../page.js" */

import { button } from "./controls.js";
import { h } from "./elements.js";
import { storedBoardsText, viewsText } from "./words.js";

/** @param {Page} page */
function busyNotice({ replies }) {
  const { progress } = replies;
  return (
    progress &&
    h("div", { id: "busy", class: "notice row" },
      h("span", { id: "task" }, "Working it out…"),
      h("progress", { id: "progress", value: progress.fraction || undefined, "aria-labelledby": "task" }),
      button("Cancel", () => replies.cancel(), { id: "cancel" }),
    )
  );
}

/** @param {Page} page */
function unsavedText({ progress, store }) {
  const unsaved = [!progress.isSaved && "progress", !store.isSaved && "earlier games"].filter(Boolean).join(" or ");
  return unsaved && `This browser cannot save your ${unsaved}. Its storage may be full. What is new lasts only until you reload or leave the page.`;
}

/** @param {Page} page @param {Scene} scene */
export function layout(page, { rules, board, buttons, status, words, cards }) {
  const tabs = page.views.map((view) =>
    button(view.title, () => page.go(view.name), { "data-view": view.name, "aria-current": view === page.view ? "page" : undefined }),
  );
  const remark = page.passing.remark ?? page.errors.address;
  return [
    h("header", {}, h("h1", {}, "Chomp"), h("nav", { "aria-label": "Views" }, tabs)),
    h("main", { id: `${page.view.name}-view` },
      h("div", { id: "stage" }, h("p", { id: "rules" }, rules), board),
      h("div", { id: "side" },
        h("div", { id: "words" },
          buttons,
          h("p", { id: "status", role: "status", tabindex: -1 }, status),
          h("p", { id: "remark", class: "notice", role: "alert" }, remark),
          h("p", { id: "unsaved", class: "notice", role: "alert" }, unsavedText(page)),
          busyNotice(page),
          words,
        ),
        h("div", { id: "cards" }, cards),
        !page.solver.isWhole && h("p", { id: "scope", class: "quiet" }, `${storedBoardsText(page.solver)} ${viewsText(page.views)}`),
      ),
    ),
  ];
}
