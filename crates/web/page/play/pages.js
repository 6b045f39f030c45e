// Longer texts: the rules, and the coach's review.

/** @import { ReviewRow, View, Views } from "../generated/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Commands } from "./board.js" */
import { t } from "../generated/messages.js";
import { showDialog } from "../kit/dialog.js";
import { div, h, srOnly } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { withElements } from "../kit/language.js";
import { table } from "../kit/widgets.js";
import { isKind, paragraphs, toned } from "./lines.js";

/** @type {(heading: string, view: View, buttons: Commands) => void} */
export function showPage(heading, view, buttons) {
  if (isKind(view, "help")) showDialog(heading, help(view, buttons));
  else if (isKind(view, "review")) showDialog(heading, review(view));
  else showDialog(heading, paragraphs(view.sentences));
}

/** The rules, and what each button does. @type {(view: Views["help"], buttons: Commands) => HTMLElement[]} */
function help({ rules, commands }, buttons) {
  const legend = commands
    .filter(({ name }) => name in buttons)
    .map(({ name, text: effect }) => {
      const [label, picture] = buttons[name];
      const words = withElements(t.page_play_help_command, { button: h("b", {}, label), effect });
      return h("li", {}, icon(picture), h("p", {}, words));
    });
  return [...paragraphs(rules), h("ul", { class: "legend stack" }, legend)];
}

/** @param {Views["review"]} view */
function review({ opening, truth, skill, steps, closing }) {
  const hasAnswers = steps.some((step) => step.answer);
  /** @type {(step: ReviewRow, at: number) => Child[]} */
  const row = ({ guess, answer, left, before, after, best, slip, praised }, at) => [
    at + 1,
    h("b", { dir: "auto" }, guess),
    hasAnswers ? answer && toned(answer) : left,
    slip ? h("span", { class: "tone-bad" }, t.page_play_chance_fell({ before, after })) : after,
    h("span", { class: praised ? "tone-good" : slip ? "tone-tip" : "tone-plain" }, best),
  ];
  const dial = h("span", { "--skill": skill }, h("b", {}, skill));
  const score = h("p", { class: "skill" }, withElements(t.page_play_skill, { skill: dial }));
  const headings = [
    srOnly(t.page_play_review_move()),
    t.coach_column_guess(),
    hasAnswers ? t.coach_column_answer() : t.page_play_review_left(),
    t.page_play_review_chance(),
    t.coach_column_verdict(),
  ];
  return [
    div("review-head", h("div", {}, paragraphs([opening, truth])), score),
    div("review-steps", table(t.page_play_review_table(), headings, steps.map(row))),
    ...paragraphs(closing),
  ];
}
