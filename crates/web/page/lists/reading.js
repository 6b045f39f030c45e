// The settings that settle how a list is read, as a form. It asks where the terminal names a flag.

/** @import { Commas, ListSettings, Preview } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, userText } from "../kit/dom.js";
import { chip, field, group, labelled, select } from "../kit/forms.js";
import { refusalText, rust } from "../kit/rust.js";
import { folded, smallButton, table } from "../kit/widgets.js";

/** @type {[name: keyof ListSettings, label: string, example: string][]} */
const TYPED = [
  ["separator", t.page_lists_separator(), t.page_lists_separator_example()],
  ["word-column", t.page_lists_word_column(), t.page_lists_word_column_example()],
  ["clue-column", t.page_lists_clue_column(), t.page_lists_clue_column_example()],
  ["sheet", t.page_lists_sheet(), t.page_lists_sheet_example()],
  ["encoding", t.page_lists_encoding(), t.page_lists_encoding_example()],
];

/** @param {() => unknown} changed */
export function readingForm(changed) {
  const message = h("p", { class: "problem", role: "status" });
  const questions = div("stack");
  const typed = TYPED.map(([name, label, placeholder]) =>
    labelled(label, field({ name, placeholder })),
  );
  const commas = select({ name: "commas" }, [
    ["", t.page_lists_automatic()],
    ["forms", t.page_lists_commas_forms()],
    ["synonyms", t.page_lists_commas_synonyms()],
  ]);
  const header = select({ name: "header" }, [
    ["", t.page_lists_automatic()],
    ["yes", t.page_lists_first_row_header()],
    ["no", t.page_lists_first_row_entry()],
  ]);
  const fields = div(
    "fields",
    labelled(t.page_lists_commas(), commas),
    typed,
    labelled(t.page_lists_first_row(), header),
  );
  const more = folded(t.page_lists_more_ways(), fields);
  const element = h(
    "form",
    { class: "stack", oninput: changed, onsubmit: (event) => event.preventDefault() },
    message,
    questions,
    labelled(
      t.page_lists_language(),
      field({ name: "lang", placeholder: t.page_lists_language_example() }),
    ),
    div(
      "row",
      chip(t.page_lists_flip(), { type: "checkbox", name: "flip" }),
      chip(t.page_lists_as_written(), { type: "checkbox", name: "as-written" }),
    ),
    more,
  );

  /** A question stays once it is answered, so that the answer can be changed. @param {Preview} [reading] */
  function ask(reading) {
    const problem = reading?.is === "unclear" ? reading : undefined;
    fill(message, problem?.message);
    // A question that can be answered with a tap is no error.
    const isChoice = problem?.questions.some(({ answers }) => answers.length > 0);
    message.className = isChoice ? "muted" : "problem";
    const isInUse = (/** @type {HTMLInputElement} */ input) =>
      input.matches(":checked, :focus") || (input.type === "text" && input.value);
    if (![...questions.querySelectorAll("input")].some(isInUse)) fill(questions);
    if (!problem) return;
    const fresh = problem.questions.filter(
      ({ option }) => !questions.querySelector(`[name="${option}"]`),
    );
    if (fresh.length > 0 && problem.columns.length > 0)
      questions.append(columnTable(problem.columns));
    for (const { option: name, question, answers } of fresh) {
      /** @type {(label: string, value: string) => string | HTMLElement[]} A column shows how it starts. */
      const shown = (label, value) => {
        const cells = problem.columns.find(([number]) => `${number}` === value)?.[1];
        const start = cells?.find(Boolean);
        return start
          ? [userText(label), h("small", { "aria-hidden": true }, userText(start))]
          : label;
      };
      const chips = answers.map(([label, value]) =>
        chip(shown(label, value), { type: "radio", name, value }),
      );
      questions.append(
        chips.length > 0 ? group(question, chips) : labelled(question, field({ name })),
      );
    }
  }

  /** Leads to the choice for commas, which is folded away. @param {{ word: string }[]} entries */
  function commasButton(entries) {
    function reveal() {
      for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(commas);
      commas.focus();
    }
    const hasCommas = commas.value !== "" || entries.some(({ word }) => /[,，、،]/.test(word));
    return hasCommas && div("row", smallButton(t.page_lists_commas_change(), reveal));
  }

  function reset() {
    element.reset();
    fill(questions);
  }

  /** What has been filled in, for `restore`. @returns {string[][]} */
  const filledIn = () =>
    [...new FormData(element)].filter(([, value]) => value).map((pair) => pair.map(String));

  /** The answer to a question goes in the field that has its name. @param {string[][]} values */
  function restore(values) {
    reset();
    for (const [name, value] of values) {
      Object.assign(element.elements.namedItem(name) ?? {}, { value, checked: true });
    }
  }

  /** @returns {ListSettings} */
  function settings() {
    const data = new FormData(element);
    const given = (/** @type {keyof ListSettings} */ name) =>
      data.getAll(name).map(String).filter(Boolean);
    return {
      ...Object.fromEntries(TYPED.map(([name]) => [name, given(name).at(-1)])),
      sheet: given("sheet"),
      lang: given("lang").at(-1),
      header: given("header")
        .map((answer) => answer === "yes")
        .at(-1),
      commas: /** @type {Commas | undefined} */ (given("commas").at(-1)),
      flip: data.has("flip"),
      "as-written": data.has("as-written"),
    };
  }

  /** A setting that Rust refuses is a problem like any other. @type {(file?: Uint8Array, find?: string) => Promise<Preview | undefined>} */
  const preview = async (file, find) =>
    file &&
    rust("PreviewList", { reading: settings(), find }, file).catch((cause) => ({
      is: /** @type {const} */ ("unclear"),
      message: refusalText(cause),
      questions: [],
      columns: [],
    }));

  return { element, settings, preview, ask, reset, filledIn, restore, commasButton };
}

/** @param {[number, string[]][]} columns */
function columnTable(columns) {
  const rows = columns[0][1].map((_, row) => columns.map(([, cells]) => userText(cells[row])));
  return table(
    t.page_lists_columns(),
    columns.map(([number]) => t.page_lists_column({ number })),
    rows,
  );
}
