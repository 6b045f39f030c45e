// What screens are made of: bars, buttons, cards and tables.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { t } from "../generated/messages.js";
import { div, h, muted, namedGroup, set } from "./dom.js";
import { icon } from "./icons.js";

/**
 * The bar at the top of a screen. Its title is also the tab's.
 * @param {string} title
 * @param {{ back?: string, actions?: Child }} [more] `back` is an address
 */
export function bar(title, { back = "#", actions } = {}) {
  const label = back === "#" ? t.page_home_go_home() : t.page_home_go_back();
  return h(
    "header",
    { class: "bar" },
    iconLink(back, label, "back"),
    h("h1", { tabindex: -1, dir: "auto" }, title),
    div("actions", actions),
  );
}

/**
 * A screen that is a column to read: the bar, and the content under it.
 * @param {string} title
 * @param {{ back?: string, actions?: Child }} more
 * @param {...Child} content
 */
export function column(title, more, ...content) {
  return h("div", {}, bar(title, more), h("main", { class: "column" }, ...content));
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes & { look?: string, icon?: IconName }} [more] `look` is primary, quiet or small
 */
export function button(label, onclick, { look = "", icon: name, ...more } = {}) {
  const attributes = { type: "button", class: `button ${look}`, onclick, ...more };
  return h("button", attributes, name && icon(name), label);
}

/** A button that has only the look of its own classes. @type {(classes: string, onclick: (event: MouseEvent) => unknown, ...content: Child[]) => HTMLButtonElement} */
export const plainButton = (classes, onclick, ...content) =>
  h("button", { type: "button", class: classes, onclick }, ...content);

/**
 * A link that looks like a button.
 * @param {Child} label
 * @param {string} href
 * @param {Attributes & { look?: string, icon?: IconName }} [more]
 */
export function linkButton(label, href, { look = "", icon: name, ...more } = {}) {
  return h("a", { class: `button ${look}`, href, ...more }, name && icon(name), label);
}

/** @type {(label: Child, onclick: () => unknown, icon?: IconName) => HTMLElement} */
export const smallButton = (label, onclick, icon) =>
  button(label, onclick, { look: "small", icon });

/** @type {(label: string, href: string, icon?: IconName) => HTMLElement} */
export const smallLink = (label, href, icon) => linkButton(label, href, { look: "small", icon });

/** @type {(href: string, label: string, name: IconName) => HTMLElement} */
export const iconLink = (href, label, name) =>
  h("a", { class: "round", href, "aria-label": label, title: label }, icon(name));

/** @type {(name: IconName, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  set(plainButton("round", onclick, icon(name)), { "aria-label": label, title: label });

/** @type {(title: Child, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, title), ...content);

/** @type {typeof section} */
export const card = (title, ...content) => set(section(title, ...content), { class: "card stack" });

/** Content that is hidden until its summary is pressed. @type {(summary: Child, content: Child) => HTMLDetailsElement} */
export const folded = (summary, content) => h("details", {}, h("summary", {}, summary), content);

/** @typedef {[address: string, title: string, about: string, icon: IconName, hue: string]} LinkCard */

/** Cards that each lead to a screen. @type {(cards: LinkCard[], look?: string) => HTMLElement} */
export function linkCards(cards, look = "") {
  const items = cards.map(([href, title, about, name, hue]) => {
    const words = h("div", {}, h("a", { href }, title), muted(about));
    return h("li", { class: "card", "data-hue": hue }, icon(name), words);
  });
  return h("ul", { class: `link-cards ${look}` }, items);
}

/** @param {Child} heading */
export const columnHeading = (heading) => h("th", { scope: "col" }, heading);

/**
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = h("tr", {}, headings.map(columnHeading));
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))));
  return tableFrame(label, h("thead", {}, head), h("tbody", {}, body));
}

/** It scrolls sideways by itself where it is too wide. @type {(label: string, head: Node, body: Node) => HTMLElement} */
export const tableFrame = (label, head, body) =>
  set(namedGroup("table", label, h("table", {}, head, body)), { tabindex: 0 });
