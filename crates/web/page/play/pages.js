// Longer texts: the rules, and the coach's review.

/** @import { Line, View } from "./turn.js" */
import { h } from "../kit/dom.js";
import { table } from "../kit/parts.js";
import { sheet } from "../kit/sheet.js";
import { paragraphs } from "./lines.js";

/**
 * @typedef {{ guess: string, left: string, before: string, after: string, best: string, slip: boolean, praised: boolean }} Step
 * @typedef {View & { opening: Line, skill: number, steps: Step[], closing: Line[] }} Review
 */

/** @type {(heading: string, view: View) => void} */
export function showPage(heading, view) {
  const isReview = view.kind === "review";
  sheet(heading, isReview ? review(/** @type {Review} */ (view)) : paragraphs(view.sentences));
}

/** @param {Review} view */
function review({ opening, skill, steps, closing }) {
  /** @param {Step} step */
  const row = ({ guess, left, before, after, best, slip, praised }) => [
    h("b", { dir: "auto" }, guess),
    left,
    slip ? h("span", { class: "tone-bad" }, `${before} ↘ ${after}`) : after,
    h("span", { class: praised ? "tone-good" : slip ? "tone-tip" : "tone-plain" }, best),
  ];
  const dial = h("span", { "--skill": skill }, h("b", {}, String(skill)));
  const score = h("p", { class: "skill" }, "Skill ", dial, " out of 100");
  const headings = ["Guess", "Left", "Chance", "Verdict"];
  return [
    h("div", { class: "review-head" }, paragraphs([opening]), score),
    table("Each guess", headings, steps.map(row)),
    ...paragraphs(closing),
  ];
}
