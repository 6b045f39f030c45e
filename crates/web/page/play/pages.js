// Longer texts: the rules, and the coach's review.

/** @import { Commands, Line, View } from "./turn.js" */
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { table } from "../kit/parts.js";
import { sheet } from "../kit/sheet.js";
import { paragraphs } from "./lines.js";

/**
 * @typedef {View & { rules: Line[], commands: { name: string, text: string }[] }} Help
 * @typedef {{ guess: string, left: string, before: string, after: string, best: string, slip: boolean, praised: boolean }} Step
 * @typedef {View & { opening: Line, skill: number, steps: Step[], closing: Line[] }} Review
 */

/** @type {(heading: string, view: View, buttons: Commands) => void} */
export function showPage(heading, view, buttons) {
  if (view.kind === "help") sheet(heading, help(/** @type {Help} */ (view), buttons));
  else if (view.kind === "review") sheet(heading, review(/** @type {Review} */ (view)));
  else sheet(heading, paragraphs(view.sentences));
}

/** The commands are set as a legend of the buttons. @type {(view: Help, buttons: Commands) => HTMLElement[]} */
function help({ rules, commands }, buttons) {
  const legend = commands
    .map(({ name, text }) => [name, text])
    .filter(([name]) => name in buttons)
    .map(([name, effect]) => {
      const [label, picture] = buttons[name];
      return h("li", {}, icon(picture), h("p", {}, h("b", {}, label), ` ${effect}`));
    });
  return [...paragraphs(rules), h("ul", { class: "legend stack" }, legend)];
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
