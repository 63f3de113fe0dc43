/** @import { Page, View } from "../page.js" */

import { boardOf, positionName, withMove } from "../game/record.js";
import { bar } from "../parts/bar.js";
import { card, gameButtons, shelfCard } from "../parts/controls.js";
import { h } from "../parts/elements.js";
import { boardForm } from "../parts/forms.js";
import { BITES } from "../state/address.js";
import { ARMS, familyCard } from "./family.js";
import { MAP_BOXES, MEASURES, rectangleMap } from "./map.js";

/** @param {Page} page */
function familyCards(page) {
  const { game } = page.state;
  const [rows, ...layers] = boardOf(game);
  const chocolate = bar(page, { bite: (move) => page.change(withMove(game, move)) });
  return [
    h("div", { class: "result" }, card("member", positionName(game), h("div", {}, chocolate.children), gameButtons(page, []))),
    layers.length > 0 ? h("p", { class: "notice" }, "Only a flat board has a family. Choose one below.") : familyCard(page, rows),
    boardForm(page, "Show"),
    shelfCard(page),
  ];
}

/** @type {View} */
export const exploreView = {
  name: "explore",
  title: "Explore",
  notation: BITES,
  choices: { by: Object.keys(MEASURES), "up-to": MAP_BOXES, arms: Object.keys(ARMS) },
  // Its family has a rule that the pictures show.
  usualStart: () => "6,4,2",
  draw: (page) => ({
    rules: "Each square of the map is a rectangle: its rows count down, and its columns across.",
    board: rectangleMap(page),
    status: "Choose a square to analyse that board.",
    words: [],
    cards: page.solver.isWhole ? familyCards(page) : [],
  }),
};
