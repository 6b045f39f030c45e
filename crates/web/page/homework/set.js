// Setting homework: its words, and how they are asked.

/** @import { Screen } from "../kit/address.js" */
/** @import { Homework } from "./facts.js" */
import { go } from "../kit/address.js";
import { fill, h } from "../kit/dom.js";
import { takesDrops } from "../kit/files.js";
import { chip, form, group, problemBox, submitButton } from "../kit/forms.js";
import { card } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { homeworkScreen } from "./parts.js";
import { wordPicker } from "./picker.js";

/** @type {Record<string, [legend: string, choices: [value: string, label: string, meaning: string][]]>} */
const SETTINGS = {
  ask: [
    "Ask for each word",
    [
      ["recall", "From its clue", "Pupils see the clue, and type the word."],
      ["spell", "As spelling", "Pupils hear the word, or have a look at it, and then type it."],
      ["hangman", "As hangman", "Pupils find the word letter by letter."],
    ],
  ],
  test: [
    "Kind",
    [
      ["", "Practice", "There are hints, and a missed word comes back until it is right."],
      [
        "yes",
        "Test",
        "Each word comes once, shuffled, with no hints and with verdicts at the end.",
      ],
    ],
  ],
  strict: [
    "Marking",
    [
      [
        "",
        "Gentle",
        "Capitals do not count. A missing accent or article gets a second try, but no mark.",
      ],
      ["yes", "Strict", "Capitals, accents and articles all count."],
    ],
  ],
};

/** Its address may name a list, or hold a homework to change. @type {Screen} */
export async function setHomework({ query }) {
  /** @type {Homework | undefined} */
  const earlier = query && !query.includes("=") ? await rust("open_homework", query) : undefined;
  const problem = problemBox();
  const picker = await wordPicker(query, earlier);
  picker.onChange(() => fill(problem.element));
  const { ask = null, test = false, strict = false } = earlier?.drill ?? {};
  const before = { ask: ask ?? "recall", test: test ? "yes" : "", strict: strict ? "yes" : "" };
  const groups = Object.entries(SETTINGS).map(([name, [legend, choices]]) => {
    const options = choices.map(([value, label, meaning]) => {
      const checked = value === Reflect.get(before, name);
      return [
        chip(label, { type: "radio", name, value, checked }),
        h("p", { class: "meaning muted" }, meaning),
      ];
    });
    return group(legend, options);
  });

  async function make() {
    const { ask, test, strict } = Object.fromEntries(new FormData(settings));
    const drill = JSON.stringify({ ask, test: Boolean(test), strict: Boolean(strict) });
    go(`#send-homework?${await rust("make_homework", picker.selection(), drill)}`);
  }

  const settings = form(
    () => problem.attempt(make),
    card("How", picker.title, groups),
    problem.element,
    h("div", { class: "row centred" }, submitButton("Make the homework")),
  );
  return takesDrops(
    homeworkScreen("Set homework", "#homework", picker.element, settings),
    picker.takeFile,
  );
}
