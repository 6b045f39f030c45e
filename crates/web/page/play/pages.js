// Longer texts: the rules, and the coach's review.

/** @import { Line, View } from "./turn.js" */
import { h } from "../kit/dom.js";
import { table } from "../kit/parts.js";
import { sheet } from "../kit/sheet.js";
import { paragraphs } from "./lines.js";

/**
 * @typedef {{ guess: string, left: string, before: string, after: string, best: string, slip: boolean }} Step
 * @typedef {View & { steps: Step[], closing: Line[] }} Review
 */

/** @type {(heading: string, view: View) => void} */
export function showPage(heading, view) {
  const isReview = view.kind === "review";
  sheet(heading, isReview ? review(/** @type {Review} */ (view)) : paragraphs(view.sentences));
}

/** @param {Review} view */
function review({ steps, closing }) {
  /** @param {Step} step */
  const row = ({ guess, left, before, after, best, slip }) => [
    h("b", { dir: "auto" }, guess),
    left,
    slip ? h("span", { class: "tone-bad" }, `${before} ↘ ${after}`) : after,
    best,
  ];
  const headings = ["Guess", "Left before it", "Chance to win", "Best"];
  return [...paragraphs(closing), table("Each guess", headings, steps.map(row))];
}
