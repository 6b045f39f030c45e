// Making elements. Text only ever becomes text: nothing here parses a string as markup.

import { withoutIsolates } from "./language.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {string | number | boolean | null | undefined} Attribute */
/** @typedef {Record<string, Attribute | ((event: any) => unknown)>} Attributes */

/**
 * An element. `onclick` and the like are listeners, and `--name` is a CSS variable.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * Sets attributes as `h` does. `false` and nothing remove one, but ARIA spells its `false` out.
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const aria = name.startsWith("aria-");
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if ((value ?? null) === null || (value === false && !aria)) element.removeAttribute(name);
    else if (aria) element.setAttribute(name, withoutIsolates(String(value)));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  // These mark a list's or a user's text. Translated, a clue would be its own answer.
  if ((attributes.lang || attributes.dir === "auto") && !("translate" in attributes)) {
    element.setAttribute("translate", "no");
  }
  return element;
}

/**
 * Replaces an element's children, leaving out `false` and nothing.
 * @template {Element} Target
 * @param {Target} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const leaves = children.flat(2).filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
  return element;
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Fills an element only if the facts that it shows have changed. Otherwise a button in it would lose
 * the focus, and an animation would play again.
 * @type {(element: Element, facts: unknown, children: () => Child) => void}
 */
export function refill(element, facts, children) {
  const now = JSON.stringify(facts);
  if (filledFrom.get(element) !== now) fill(element, children());
  filledFrom.set(element, now);
}

/** @type {(classes: string, ...children: Child[]) => HTMLElement} */
export const div = (classes, ...children) => h("div", { class: classes }, ...children);

/** Controls that a screen reader knows by one name. @type {(classes: string, label: string, ...children: Child[]) => HTMLElement} */
export const namedGroup = (classes, label, ...children) =>
  h("div", { class: classes, role: "group", "aria-label": label }, ...children);

/** A paragraph of lesser text. @param {...Child} children */
export const muted = (...children) => h("p", { class: "muted" }, ...children);

/** Text for a screen reader alone. @param {...Child} children */
export const srOnly = (...children) => h("span", { class: "sr-only" }, ...children);

/** A user's text, whose writing direction must not affect the text around it. @type {(text: string, lang?: string | null) => HTMLElement} */
export const userText = (text, lang) => h("bdi", { lang, translate: "no" }, text);

/** A picture of one path. @type {(d: string, attributes: Attributes) => SVGElement} */
export function pathPicture(d, attributes) {
  const svg = "http://www.w3.org/2000/svg";
  const path = set(document.createElementNS(svg, "path"), { d });
  return fill(set(document.createElementNS(svg, "svg"), attributes), path);
}

/** Puts a screen in its frame, and the focus where it starts. @type {(frame: HTMLElement, screen: HTMLElement) => void} */
export function showScreen(frame, screen) {
  fill(frame, screen);
  scrollTo(0, 0);
  const first = screen.querySelector("[data-first]") ?? screen.querySelector("h1");
  /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
}

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A copy of an SVG file of the page. @param {string} path such as `art/gallows.svg` */
export function drawing(path) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(path));
  return /** @type {SVGElement} */ (document.importNode(content, true).firstElementChild);
}

/** Plays the CSS animation of a class again. @type {(element: Element, name: string) => void} */
export function animate(element, name) {
  element.classList.remove(name);
  requestAnimationFrame(() => element.classList.add(name));
}
