// Builds elements. Text is only ever set as text, so nothing from a record can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | (() => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function handles the event of its name.
 * @param {Child[]} children
 * @returns {T}
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  furnish(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(attributes: Attributes, ...children: Child[]) => HTMLElement} */
export const button = (attributes, ...children) =>
  html("button", { type: "button", ...attributes }, ...children);

/** @type {(element: Element, children: Child[]) => void} */
export function fill(element, children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

/** @type {(text: string) => void} */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * A drop-down list of values, each with its words.
 * @type {(id: string, label: string, options: string[][], choose: (value: string) => void) => HTMLSelectElement}
 */
export function menu(id, label, options, choose) {
  /** @type {HTMLSelectElement} */
  const select = furnish(
    document.createElement("select"),
    { id, "aria-label": label, change: () => choose(select.value) },
    options.map(([value, words]) => html("option", { value }, words)),
  );
  return select;
}
