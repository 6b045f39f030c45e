// The parts that screens are made of.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { t } from "../generated/messages.js";
import { div, h, muted, set } from "./dom.js";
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
  return div("screen", bar(title, more), h("main", { class: "column" }, ...content));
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
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "round", "aria-label": label, title: label, onclick };
  return h("button", attributes, icon(name));
}

/** @type {(title: Child, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, title), ...content);

/** @type {typeof section} */
export const card = (title, ...content) => set(section(title, ...content), { class: "card stack" });

/** Content that is hidden until its summary is pressed. @type {(summary: string, content: Child) => HTMLDetailsElement} */
export const folded = (summary, content) => h("details", {}, h("summary", {}, summary), content);

/** @typedef {[address: string, title: string, about: string, icon: IconName, hue: string]} LinkCard */

/** A card that leads to a screen, for a list of the class `link-cards`. @param {LinkCard} linkCard */
export function linkCard([href, title, about, name, hue]) {
  const words = h("div", {}, h("a", { href }, title), muted(about));
  return h("li", { class: "card", "data-hue": hue }, icon(name), words);
}

/**
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))));
  return tableFrame(label, h("thead", {}, head), h("tbody", {}, body));
}

/** It scrolls sideways by itself where it is too wide. @type {(label: string, head: Node, body: Node) => HTMLElement} */
export function tableFrame(label, head, body) {
  const whole = h("table", {}, head, body);
  return h("div", { class: "table", role: "group", "aria-label": label, tabindex: 0 }, whole);
}
