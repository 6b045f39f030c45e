// No tap meant for one screen acts on the next. For a moment after a tap, an unseen shield lies
// where the finger was, so a tap anywhere else is as quick as ever.

import { h } from "../kit/dom.js";

/** Longer than a double tap, and shorter than it takes to read a new screen. */
const MOMENT_MS = 350;
/** Where the same key twice is two presses, as in typing 77. */
const REPEATS = ".pad, .accents, [data-repeats]";

const shield = h("div", { class: "shield", onclick: swallow, onmousedown: swallow });
/** @type {"tap" | "enter" | undefined} */
let raisedBy;
let timer = 0;

/** This also leaves the focus in a field, and so a phone's keyboard up. @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {(cause: "tap" | "enter", inset: string) => void} */
function raise(cause, inset) {
  raisedBy = cause;
  shield.style.inset = inset;
  document.body.append(shield);
  clearTimeout(timer);
  timer = window.setTimeout(lower, MOMENT_MS);
}

function lower() {
  raisedBy = undefined;
  shield.remove();
}

/** @param {MouseEvent} event */
function onClick({ target, detail, clientX: x, clientY: y }) {
  const pressed = target instanceof Element && target.closest("a, button");
  // A click that a key made has no place.
  if (!pressed || detail === 0 || pressed.closest(REPEATS)) return;
  raise("tap", `${y - 20}px calc(100% - ${x + 20}px) calc(100% - ${y + 20}px) ${x - 20}px`);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, repeat, isComposing } = event;
  const presses = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
  if (target instanceof Element && target.closest(REPEATS)) return;
  if (!presses || isComposing || target instanceof HTMLTextAreaElement) {
    if (raisedBy === "enter") lower();
    return;
  }
  const isTyped = target instanceof HTMLInputElement && target.value !== "";
  if (repeat || (raisedBy === "enter" && !isTyped)) swallow(event);
  else raise("enter", "100%");
}

/** After the tap that ended a round, the next may be the rest of a word, and fall anywhere. */
export function shieldAll() {
  if (raisedBy === "tap") raise("tap", "0");
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
