// Phones and tablets. iOS speaks, and raises its keyboard, only if it is asked during a tap, and
// what a tap leads to is known only once Rust has answered. So both are claimed at the tap itself.

import { t } from "../generated/messages.js";
import { byId, h } from "./dom.js";
import { isIos } from "./platform.js";

/** What may lead to a field. Each of them moves the focus on in any case. */
const LEADS_ON = 'a[href^="#"][href*="?"], .play .answers button, button[data-first]';
/** If nothing has taken the focus over by now, nothing is going to. */
const LONGEST_HOLD_MS = 3000;
/** A browser's own bars come and go by less than this. */
const LOWEST_KEYBOARD = 120;

export function watchTouch() {
  followKeyboard();
  if (!isIos) return;
  const unlocked = new AbortController();
  /** @param {Event} event */
  function unlockSpeech({ isTrusted }) {
    if (!isTrusted) return;
    unlocked.abort();
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }
  for (const type of ["click", "keydown"]) {
    addEventListener(type, unlockSpeech, { capture: true, signal: unlocked.signal });
  }
  addEventListener("click", claimKeyboard);
  addEventListener("submit", ({ submitter }) => holdFocus(submitter));
}

const isTyping = () => document.activeElement?.matches(":read-write") ?? false;

/** @param {MouseEvent} event */
function claimKeyboard({ target }) {
  if (!(target instanceof Element)) return;
  if (target.closest(".play .stage button")) {
    const field = document.querySelector(".answer-field:not([hidden]) input");
    if (field instanceof HTMLElement) field.focus({ preventScroll: true });
  } else if (target.closest(LEADS_ON)) holdFocus(target.closest(LEADS_ON));
}

/**
 * Focuses a field that has no keyboard. iOS lets the focus pass from one field to another at any
 * time, and then shows the keyboard of the second.
 * @param {HTMLElement | null} tapped gets the focus back if nothing else takes it
 */
function holdFocus(tapped) {
  if (isTyping() || document.querySelector("dialog[open]")) return;
  const label = t.page_saving_wait();
  const holder = h("input", { class: "focus-holder", inputmode: "none", "aria-label": label });
  byId("notices").after(holder);
  holder.focus({ preventScroll: true });
  const release = () => {
    if (document.activeElement === holder) tapped?.focus({ preventScroll: true });
    holder.remove();
  };
  holder.onblur = () => setTimeout(release);
  setTimeout(release, LONGEST_HOLD_MS);
}

/** iOS lays its keyboard over the page, and Android shortens the page. Either way, less is seen. */
function followKeyboard() {
  const view = window.visualViewport;
  if (!view || !matchMedia("(pointer: coarse)").matches) return;
  const seen = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, seen];
  let whole = { width: 0, height: 0 };
  let isUp = false;

  const measure = () =>
    seen.replaceSync(
      isUp ? `:root { --seen-top: ${view.offsetTop}px; --seen-height: ${view.height}px }` : "",
    );
  const fit = () => {
    const { clientWidth: width, clientHeight } = document.documentElement;
    whole = { width, height: Math.max(clientHeight, width === whole.width ? whole.height : 0) };
    // One who has zoomed in is left to look around.
    isUp = isTyping() && view.scale < 1.05 && view.height < whole.height - LOWEST_KEYBOARD;
    measure();
    document.querySelector(".play")?.toggleAttribute("data-keyboard", isUp);
    if (isUp) revealField(view);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", () => isUp && measure());
  const changes = new MutationObserver(() => isUp && fit());
  changes.observe(byId("app"), { childList: true, subtree: true });
  fit();
}

/** Shows the field, then the board above it, then the keys below it, as room allows. @param {VisualViewport} view */
function revealField(view) {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  const covered = (/** @type {Element} */ part) =>
    part.getBoundingClientRect().bottom + 4 - view.offsetTop - view.height;
  const play = field.closest(".play");
  if (!play) return scrollBy(0, Math.max(0, covered(field)));
  play.scrollTop = 0;
  const aboveBoard = (play.querySelector(".stage") ?? play).getBoundingClientRect().top;
  const keys = covered(play.querySelector(".controls") ?? field);
  play.scrollTop = Math.max(covered(field), Math.min(keys, aboveBoard - view.offsetTop));
}
