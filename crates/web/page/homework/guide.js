// The teacher's guide.

/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { h } from "../kit/dom.js";
import { card } from "../kit/widgets.js";
import { homeworkScreen } from "./common.js";

const STEPS = [
  [t.guide_set(), t.guide_set_words(), t.guide_set_send(), t.guide_set_file()],
  [t.guide_do(), t.guide_do_start(), t.guide_do_shared()],
  [t.guide_back(), t.guide_back_collect(), t.guide_back_read()],
  [t.guide_term(), t.guide_term_register(), t.guide_term_kept()],
  [t.guide_trust(), t.guide_trust_about()],
];

/** @type {Screen} */
export async function homeworkGuide() {
  const cards = STEPS.map(([title, ...texts]) => card(title, ...texts.map((it) => h("p", {}, it))));
  return homeworkScreen(t.page_homework_guide(), "#homework", ...cards);
}
