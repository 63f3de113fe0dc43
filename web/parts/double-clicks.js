// The first click of a double click may change the page. The second must not hit what has so come under the pointer.

/** The control that an event is on. An element may be used again for another control, so that has a name too. @param {Event} event */
function controlAt({ target }) {
  const near = /** @type {Element} */ (target).closest("button, label, input, select, a");
  const element = near instanceof HTMLLabelElement ? near.control : near;
  return { element, name: element && (element.id || element.getAttribute("data-cell") || element.textContent) };
}

/** @param {HTMLElement} root */
export function guardDoubleClicks(root) {
  /** @type {ReturnType<typeof controlAt> & { box: DOMRect } | undefined} */
  let first;

  /** @param {MouseEvent} event */
  function guard(event) {
    const { element, name } = controlAt(event);
    const { clientX: x, clientY: y } = event;
    // Quick taps on neighbouring squares count as a double click too.
    const isInPlace = first && first.box.left <= x && x <= first.box.right && first.box.top <= y && y <= first.box.bottom;
    if (event.detail > 1 && isInPlace && (element !== first?.element || name !== first?.name)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") first = element ? { element, name, box: element.getBoundingClientRect() } : undefined;
  }
  root.addEventListener("mousedown", guard, true);
  root.addEventListener("click", guard, true);
}
