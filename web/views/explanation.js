/** @import { Rows } from "../game/boards.js" */
/** @import { Page } from "../page.js" */

import { card, trouble } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { TOO_LARGE } from "../parts/words.js";
import { explanationOf } from "../solvers/questions.js";

/** @param {Page} page @param {Rows} rows */
export function explanationCard(page, rows) {
  const { value, failure } = page.replies.to(explanationOf(rows));
  const [reason, ...asides] = value?.reason?.split("\n") ?? [];
  const rules = (value?.leaves ?? value)?.rules;
  const items = rules?.map((rule) => h("li", {}, h("b", {}, `To ${rule.returns_to}: `), `${rule.cases.join("; ")}.`)) ?? [];
  return card("explanation", "How to win this position",
    trouble(page, failure, TOO_LARGE),
    h("p", {}, reason),
    value && !rules && h("p", {}, TOO_LARGE),
    items.length > 0 && [h("p", {}, "The winner answers every bite so:"), h("ul", {}, items)],
    asides.map((aside) => h("p", {}, aside)),
  );
}
