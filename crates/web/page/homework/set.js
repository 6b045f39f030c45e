// Setting homework: its words, and how they are asked.

/** @import { Screen } from "../kit/address.js" */
/** @import { Ask } from "../generated/api.js" */
/** @import { PickerDraft } from "./picker.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { div, fill, h, set } from "../kit/dom.js";
import { draftOf } from "../kit/draft.js";
import { takesDrops } from "../kit/files.js";
import { chip, form, group, problemBox, submitButton } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { card } from "../kit/widgets.js";
import { homeworkScreen } from "./common.js";
import { wordPicker } from "./picker.js";

/** @type {Record<string, [legend: string, choices: [value: string, label: string, meaning: string][]]>} */
const SETTINGS = {
  kind: [
    t.page_homework_kind(),
    [
      ["learn", t.page_homework_learn(), t.page_homework_learn_about()],
      ["practise", t.page_homework_practice(), t.page_homework_practice_about()],
      ["test", t.page_homework_test(), t.page_homework_test_about()],
    ],
  ],
  ask: [
    t.page_homework_ask(),
    [
      ["recall", t.page_homework_ask_recall(), t.page_homework_ask_recall_about()],
      ["spell", t.page_homework_ask_spell(), t.page_homework_ask_spell_about()],
      ["hangman", t.page_homework_ask_hangman(), t.page_homework_ask_hangman_about()],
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
export async function setHomework({ query, settings, signal }) {
  const earlier =
    query && !query.includes("=") ? await rust("OpenHomework", { link: query }) : undefined;
  /** @type {ReturnType<typeof draftOf<{ words: PickerDraft, how: object }>>} */
  const draft = draftOf(`homework ${query}`, signal);
  const problem = problemBox();
  const picker = await wordPicker(settings, earlier, draft.read()?.words);
  const keep = () =>
    draft.write({ words: picker.draft(), how: Object.fromEntries(new FormData(how)) });
  picker.onChange(() => {
    fill(problem.element);
    keep();
  });
  const { ask, test, strict, learn = true } = earlier?.options ?? {};
  const before = {
    kind: test ? "test" : learn ? "learn" : "practise",
    ask: ask ?? "recall",
    strict: strict ? "yes" : "",
    ...draft.read()?.how,
  };
  const groups = Object.entries(SETTINGS).map(([name, [legend, choices]]) => {
    const chips = choices.map(([value, label, meaning]) => {
      const checked = value === Reflect.get(before, name);
      return [
        chip(label, { type: "radio", name, value, checked }),
        h("p", { class: "meaning muted" }, meaning),
      ];
    });
    return set(group(legend, chips), { name: `${name}-group` });
  });

  async function make() {
    const { ask, kind, strict } = Object.fromEntries(new FormData(how));
    const learn = kind === "learn";
    const way = learn ? null : /** @type {Ask} */ (ask);
    const options = { ask: way, test: kind === "test", strict: Boolean(strict), learn };
    go(`#send-homework?${await rust("MakeHomework", { handout: picker.handout(), options })}`);
  }

  const how = form(
    () => problem.attempt(make),
    card(t.page_homework_how(), picker.title, groups),
    problem.element,
    div("row centred", submitButton(t.page_homework_make())),
  );
  how.onchange = keep;
  return takesDrops(
    homeworkScreen(t.page_homework_set(), "#homework", picker.element, how),
    picker.takeFile,
  );
}
