// A field holds a draft until its form is submitted, so nothing else that happens can change what was typed.

/** @import { Page } from "../page.js" */
/** @import { Choices } from "../state/address.js" */
/** @import { Child } from "./elements.js" */
/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} value What holds now.
 * @property {Record<string, string>} [options] For a list: each value, with its label.
 * @property {boolean} [isLive] Whether it changes its choice at once.
 */
/**
 * @typedef {object} Form
 * @property {string} id
 * @property {Field[]} fields
 * @property {string} action
 * @property {(values: Choices) => void | Promise<void>} submit What it throws is shown below the fields.
 * @property {string} [help]
 * @property {Child} [trouble] With what holds now.
 */

import { boardText, parseBoard } from "../game/notation.js";
import { newGame } from "../game/record.js";
import { h } from "./elements.js";

/** @param {Page} page @param {Field} field */
const draftKey = (page, field) => `${page.view.name}.${field.key}`;

/** @param {Page} page @param {Field} field */
const shownValue = (page, field) => (field.isLive ? undefined : page.drafts.content[draftKey(page, field)]) ?? field.value;

/** @param {Page} page @param {Field} field @param {string} [describedBy] */
export function fieldOf(page, field, describedBy) {
  /** @param {{ target: HTMLInputElement }} event */
  function oninput({ target: { value } }) {
    page.drafts.update(() => ({ [draftKey(page, field)]: field.isLive || value === field.value ? undefined : value }));
    if (field.isLive) page.choose({ [field.key]: value });
    else page.redraw();
  }
  const props = { id: field.key, value: shownValue(page, field), oninput, "aria-describedby": describedBy };
  const options = field.options && Object.entries(field.options);
  return h("div", { class: "field" },
    h("label", { for: field.key }, field.label),
    options
      ? h("select", props, options.map(([value, label]) => h("option", { value }, label)))
      : h("input", { ...props, autocomplete: "off", spellcheck: "false", autocapitalize: "off" }),
  );
}

/** What the action throws shows in the notice of that id. @param {Page} page @param {string} id @param {() => Promise<void>} action */
export async function attempt(page, id, action) {
  // Leaving the form replaces these, so a late refusal shows nowhere.
  const errors = (page.errors = /** @type {Choices} */ ({}));
  try {
    await action();
  } catch (error) {
    errors[id] = /** @type {Error} */ (error).message;
    requestAnimationFrame(() => document.getElementById(`${id}-error`)?.scrollIntoView({ block: "nearest" }));
  }
  page.redraw();
}

/** @param {Page} page @param {string} id */
export const errorNotice = (page, id) => h("p", { id: `${id}-error`, class: "notice", role: "alert" }, page.errors[id]);

/** @param {Page} page @param {Form} spec */
export function form(page, { id, fields, action, submit, help, trouble }) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const values = Object.fromEntries(fields.map((field) => [field.key, shownValue(page, field)]));
    const submitted = fields.map((field) => [draftKey(page, field), values[field.key]]);
    attempt(page, id, async () => {
      await submit(values);
      page.drafts.update((drafts) => Object.fromEntries(submitted.filter(([key, value]) => drafts[key] === value).map(([key]) => [key, undefined])));
    });
  }
  const isChanged = fields.some((field) => shownValue(page, field) !== field.value);
  return h("form", { id, class: "card", onsubmit },
    h("div", { class: "row fields" }, fields.map((field) => fieldOf(page, field, `${id}-error ${id}-help`)), h("button", { class: "main" }, action)),
    errorNotice(page, id),
    trouble,
    h("p", { id: `${id}-help`, class: "quiet" }, help, isChanged && h("b", {}, ` Press “${action}” when you are ready.`)),
  );
}

/** @param {Page} page @param {string} action @param {Field[]} more @param {Choices} reset The choices that a new board ends. */
export const boardForm = (page, action, more = [], reset = {}) =>
  form(page, {
    id: "board-form",
    fields: [{ key: "position", label: "Board", value: page.state.game.start }, ...more],
    action,
    help: "Write rows × columns, as in 6x7, or row lengths, as in 5,5,3. A box such as 3x3x3 has layers.",
    submit: ({ position, ...choices }) =>
      page.go(page.view.name, { game: newGame(boardText(parseBoard(position))), choices: { ...choices, ...reset } }),
  });
