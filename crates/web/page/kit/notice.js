// Messages that float above the screen.

/** @import { Child } from "./dom.js" */
import { t } from "../generated/messages.js";
import { byId, div, h } from "./dom.js";
import { icon } from "./icons.js";

const BRIEF_MS = 2500;
/** The warnings that have been shown in this visit. @type {Set<string>} */
export const warned = new Set();

/**
 * Says something that stays until it is closed, or the screen changes.
 * @param {string} text
 * @param {Child} [offer] a button
 */
export function notice(text, offer) {
  const close = {
    class: "round",
    "aria-label": t.page_home_close_notice(),
    onclick: () => box.remove(),
  };
  /** @type {HTMLElement} */
  const box = div("notice", h("p", {}, text), offer, h("button", close, icon("close")));
  byId("notices").append(box);
  return box;
}

/** Confirms what the player just did, and goes away. @param {string} text */
export function toast(text) {
  const box = notice(text);
  // An open dialog dims all that is outside it.
  [...document.querySelectorAll("dialog[open] .notices")].at(-1)?.append(box);
  setTimeout(() => box.remove(), BRIEF_MS);
}

/** Tells of trouble once. It outlasts a change of screen that follows at once. @param {string} text */
export function warn(text) {
  if (warned.has(text)) return;
  warned.add(text);
  const box = notice(text);
  box.classList.add("unread");
  setTimeout(() => box.classList.remove("unread"), BRIEF_MS);
}

export function clearNotices() {
  for (const box of byId("notices").querySelectorAll(".notice:not(.unread, .lasting)"))
    box.remove();
}
