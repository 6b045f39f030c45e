// The flags that settle how a list is read, as a form. It asks where the terminal names a flag.

/** @import { Problem } from "./preview.js" */
import { fill, foreign, h } from "../kit/dom.js";
import { chip, field, group, labelled } from "../kit/forms.js";
import { table } from "../kit/parts.js";

/** @type {[flag: string, label: string, example: string][]} */
const TYPED = [
  ["--separator", "Between word and clue", "tab, dash, none, or the sign"],
  ["--word-column", "Column of the words", "a name or a number"],
  ["--clue-column", "Column of the clues", "a name, a number or none"],
  ["--sheet", "Sheet", "a name, a number or all"],
  ["--encoding", "Encoding", "such as windows-1252"],
];

/** @param {() => unknown} changed */
export function readingForm(changed) {
  const message = h("p", { class: "problem", role: "status" });
  const questions = h("div", { class: "stack" });
  const typed = TYPED.map(([name, label, placeholder]) =>
    labelled(label, field({ name, placeholder })),
  );
  const headers = [
    ["Work it out", ""],
    ["A header", "yes"],
    ["An entry", "no"],
  ];
  const header = h(
    "select",
    { name: "--header" },
    headers.map(([label, value]) => h("option", { value }, label)),
  );
  const fields = h("div", { class: "fields" }, typed, labelled("The first row is", header));
  const more = h("details", {}, h("summary", {}, "More ways to read it"), fields);
  const element = h(
    "form",
    { class: "stack", oninput: changed, onsubmit: (event) => event.preventDefault() },
    message,
    questions,
    labelled(
      "Language of the words",
      field({ name: "--lang", placeholder: "Such as Spanish, if the list does not say" }),
    ),
    h(
      "div",
      { class: "row" },
      chip("Swap words and clues", { type: "checkbox", name: "--flip" }),
      chip("Keep brackets and slashes", { type: "checkbox", name: "--as-written" }),
    ),
    more,
  );

  /** A question stays once it is answered, so that the answer can be changed. @param {Problem} [problem] */
  function ask(problem) {
    fill(message, problem?.message);
    const isInUse = (/** @type {HTMLInputElement} */ input) =>
      input.matches(":checked, :focus") || (input.type === "text" && input.value);
    if (![...questions.querySelectorAll("input")].some(isInUse)) fill(questions);
    if (!problem) return;
    const fresh = problem.questions.filter(
      ({ flag }) => !questions.querySelector(`[name="${flag}"]`),
    );
    if (fresh.length > 0 && problem.columns.length > 0)
      questions.append(columnTable(problem.columns));
    for (const { flag: name, question, answers } of fresh) {
      const chips = answers.map(([label, value]) => chip(label, { type: "radio", name, value }));
      questions.append(
        chips.length > 0 ? group(question, chips) : labelled(question, field({ name })),
      );
    }
  }

  function reset() {
    element.reset();
    fill(questions);
  }

  const flags = () =>
    [...new FormData(element)].filter(([, value]) => value).map((pair) => pair.join("="));
  return { element, flags, ask, reset };
}

/** @param {Problem["columns"]} columns */
function columnTable(columns) {
  const rows = columns[0][1].map((_, row) => columns.map(([, cells]) => foreign(cells[row])));
  return table(
    "The columns",
    columns.map(([number]) => `Column ${number}`),
    rows,
  );
}
