import { h } from "../kit/dom.js";

const PIECES = 28;

/** A burst over an element, which clears itself away. @param {HTMLElement} element */
export function confetti(element) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const piece = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("i", { "--angle": `${at / PIECES}turn`, "--far": 0.45 + Math.random() * 0.55 });
  const attributes = { class: "burst", onanimationend: () => burst.remove() };
  /** @type {HTMLElement} */
  const burst = h("div", attributes, Array.from({ length: PIECES }, piece));
  element.append(burst);
}
