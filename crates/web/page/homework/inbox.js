// Results on their way in: pasted, in files or in a link. And on their way on, to another device.

/** @import { AddedResults } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { pageAddress } from "../kit/address.js";
import { div, fill, h } from "../kit/dom.js";
import { bytesOf, download, fileButton, share, takesDrops } from "../kit/files.js";
import { form, labelled, problemBox, submitButton } from "../kit/forms.js";
import { rust } from "../kit/rust.js";

/** @param {(added: AddedResults) => Promise<void>} show */
export function inbox(show) {
  const text = h("textarea", {
    rows: 2,
    spellcheck: "false",
    placeholder: t.page_homework_paste_results_example(),
  });
  const news = h("div", { class: "stack", role: "status" });
  const problem = (/** @type {string} */ trouble) => h("p", { class: "problem" }, trouble);
  const pasting = problemBox();

  /** @param {[name: string, content: Blob][]} sources */
  async function add(sources) {
    for (const [name, content] of sources)
      await rust("SearchForResults", { name }, await bytesOf(content));
    const added = await rust("AddFoundResults", {});
    await show(added);
    fill(news, h("b", {}, added.news), added.troubles.map(problem));
    return added;
  }

  const addFiles = (/** @type {File[]} */ files) => add(files.map((file) => [file.name, file]));

  /** A text with a damaged code stays, so that its line can be looked up. */
  async function addText() {
    if (!text.value.trim()) return;
    const { troubles } = await add([[t.page_homework_pasted_text(), new Blob([text.value])]]);
    if (troubles.length === 0) text.value = "";
  }

  /** Several codes come after their count, by which a link that was cut shows. @param {string} query */
  async function addLink(query) {
    const { found } = await add([[t.page_homework_this_link(), new Blob([query])]]);
    const count = Number.parseInt(query, 10);
    if (found < count) news.append(problem(t.page_homework_link_cut({ found, count })));
  }

  const pasted = labelled(t.page_homework_paste_results(), text);
  const ways = div(
    "row",
    submitButton(t.page_homework_add_results()),
    fileButton(t.page_homework_open_files(), addFiles, { multiple: true }),
    h("span", { class: "muted" }, t.page_homework_drop_files()),
  );
  return {
    form: div(
      "card",
      form(() => pasting.attempt(addText), pasted, pasting.element, ways),
    ),
    news,
    addLink,
    say: (/** @type {string} */ sentence) => fill(news, sentence),
    takesDrops: (/** @type {HTMLElement} */ screen) => takesDrops(screen, addFiles),
  };
}

/** A browser opens no longer address than this. */
const LONGEST_LINK = 60000;

/** One link that adds a class's results where it is opened, or else one file. @param {string} name */
export async function sendOn(name) {
  const codes = await rust("ResultCodes", { class: name });
  const link = `${pageAddress()}#results?${[codes.length, ...codes].join(".")}`;
  if (location.protocol.startsWith("http") && link.length <= LONGEST_LINK) await share(link);
  else download(`${name || t.page_homework_results()}.txt`, codes.join("\n\n"), "text/plain");
}
