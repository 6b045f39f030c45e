// Setting homework: its words, and how they are asked.

/** @import { Screen } from "../kit/address.js" */
/** @import { Ask } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { div, fill, h } from "../kit/dom.js";
import { takesDrops } from "../kit/files.js";
import { chip, form, group, problemBox, submitButton } from "../kit/forms.js";
import { card } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { homeworkScreen } from "./parts.js";
import { wordPicker } from "./picker.js";

/** @type {Record<string, [legend: string, choices: [value: string, label: string, meaning: string][]]>} */
const SETTINGS = {
  ask: [
    t.page_homework_ask(),
    [
      ["recall", t.page_homework_ask_recall(), t.page_homework_ask_recall_about()],
      ["spell", t.page_homework_ask_spell(), t.page_homework_ask_spell_about()],
      ["hangman", t.page_homework_ask_hangman(), t.page_homework_ask_hangman_about()],
    ],
  ],
  test: [
    t.page_homework_kind(),
    [
      ["", t.page_homework_practice(), t.page_homework_practice_about()],
      ["yes", t.page_homework_test(), t.page_homework_test_about()],
    ],
  ],
  strict: [
    t.page_homework_marking(),
    [
      ["", t.page_homework_gentle(), t.page_homework_gentle_about()],
      ["yes", t.page_homework_strict(), t.lesson_rule_strict()],
    ],
  ],
};

/** Its address may name a list, or hold a homework to change. @type {Screen} */
export async function setHomework({ query, settings }) {
  const earlier =
    query && !query.includes("=") ? await rust("OpenHomework", { link: query }) : undefined;
  const problem = problemBox();
  const picker = await wordPicker(settings, earlier);
  picker.onChange(() => fill(problem.element));
  const { ask = null, test = false, strict = false } = earlier?.options ?? {};
  const before = { ask: ask ?? "recall", test: test ? "yes" : "", strict: strict ? "yes" : "" };
  const groups = Object.entries(SETTINGS).map(([name, [legend, choices]]) => {
    const chips = choices.map(([value, label, meaning]) => {
      const checked = value === Reflect.get(before, name);
      return [
        chip(label, { type: "radio", name, value, checked }),
        h("p", { class: "meaning muted" }, meaning),
      ];
    });
    return group(legend, chips);
  });

  async function make() {
    const { ask, test, strict } = Object.fromEntries(new FormData(how));
    const options = { ask: /** @type {Ask} */ (ask), test: Boolean(test), strict: Boolean(strict) };
    go(`#send-homework?${await rust("MakeHomework", { handout: picker.handout(), options })}`);
  }

  const how = form(
    () => problem.attempt(make),
    card(t.page_homework_how(), picker.title, groups),
    problem.element,
    div("row centred", submitButton(t.page_homework_make())),
  );
  return takesDrops(
    homeworkScreen(t.page_homework_set(), "#homework", picker.element, how),
    picker.takeFile,
  );
}
