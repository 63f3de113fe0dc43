// A view describes what it shows, and render() changes only what differs. So a field keeps its focus and its caret.
// All text enters the page as text, and none as markup.

/** @typedef {{ tag: string, props: Record<string, any>, children: (Tag | string)[] }} Tag */
/** @typedef {Tag | string | false | null | undefined} Child One that is absent keeps its place, so that the later ones keep theirs. */

/**
 * @param {string} tag
 * @param {Record<string, any>} props Attributes; "on…" for handlers; `value` and `checked`; and `variables`, of CSS.
 *   Siblings that come and go have rising numbers as their `key`, so that the others stay the same elements.
 * @param {(Child | Child[])[]} children
 * @returns {Tag}
 */
export const h = (tag, props, ...children) => ({ tag, props, children: children.flat().map((child) => child || "") });

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/** @param {Event} event */
const handle = (event) => drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);

/** @param {HTMLElement} element @param {Record<string, string>} next @param {Record<string, string>} old */
function setVariables(element, next = {}, old = {}) {
  for (const name in next) if (next[name] !== old[name]) element.style.setProperty(`--${name}`, next[name]);
}

/** @param {Node | null} node */
const drawnKey = (node) => (node ? drawn.get(node)?.props.key : undefined);

/** @param {HTMLElement} element @param {Tag} next */
function patch(element, next) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, next);
  render(element, next.children);
  for (const name of Object.keys({ ...old, ...next.props })) {
    const value = next.props[name];
    if (name === "value" && next.tag !== "progress") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name === "checked") Reflect.set(element, name, value);
    else if (name === "variables") setVariables(element, value, old.variables);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (value === undefined) element.removeAttribute(name);
    else if (value !== old[name] && name !== "key") element.setAttribute(name, value);
  }
}

/** @param {Element} parent @param {(Tag | string)[]} children */
export function render(parent, children) {
  /** @type {ChildNode | null} */
  let node = parent.firstChild;
  for (const child of children) {
    const isText = typeof child === "string";
    const key = isText ? undefined : child.props.key;
    while (node && drawnKey(node) < key) {
      const gone = node;
      node = node.nextSibling;
      gone.remove();
    }
    const old = node && drawn.get(node);
    const isInserted = drawnKey(node) > key;
    if (!node || isInserted || (isText ? !(node instanceof Text) : old?.tag !== child.tag || old.props.id !== child.props.id)) {
      const space = !isText && child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
      const made = isText ? new Text() : document.createElementNS(space, child.tag);
      if (node && !isInserted) node.replaceWith(made);
      else parent.insertBefore(made, node);
      node = made;
    }
    if (!isText) patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    node = node.nextSibling;
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}
