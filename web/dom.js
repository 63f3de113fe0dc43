// All text enters the page as text, and none as markup.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An input or a select. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} text */
export const paragraph = (text) => make("p", {}, text);

/** @param {string} text @param {() => void} act @param {Record<string, string>} attributes */
export function button(text, act, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", act);
  return element;
}

/** @param {HTMLElement[]} buttons */
export const buttonList = (buttons) => make("ol", { class: "bites" }, ...buttons.map((one) => make("li", {}, one)));

/** @param {string} id @param {() => void} act */
export function onSubmit(id, act) {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @param {Element} element @param {boolean} isEnabled */
export const enable = (element, isEnabled) => element.setAttribute("aria-disabled", String(!isEnabled));

/** @param {HTMLElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** @param {string} text */
export function setStatus(text) {
  // A screen reader speaks at every change.
  if (part("status").textContent !== text) part("status").textContent = text;
}
