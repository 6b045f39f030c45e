// How a list was read: what `hangman check` prints, as a table.

import { t } from "../generated/messages.js";
import { h, muted, userText } from "../kit/dom.js";
import { joined } from "../kit/language.js";
import { card, table } from "../kit/parts.js";

/**
 * @typedef {{ word: string, clue: string, note: string, also: string[], section: string, forms?: string[], reading?: string }} Entry
 * @typedef {{ account: string[], lang: string | null, entries: Entry[], more: string }} List
 * @typedef {object} Problem
 * @property {string} message
 * @property {{ flag: string, question: string, answers: [label: string, value: string][] }[]} questions
 * @property {[number, string[]][]} columns the first cells of each
 * @typedef {{ list?: List, problem?: Problem }} Reading
 */

/** @type {[heading: string, cell: (entry: Entry) => string][]} */
const COLUMNS = [
  [t.page_lists_word(), (entry) => entry.word],
  [t.page_lists_clue(), (entry) => entry.clue],
  [t.page_lists_forms(), (entry) => joined(entry.forms ?? [], t.text_list)],
  [t.page_lists_reading(), (entry) => entry.reading ?? ""],
  [t.page_lists_note(), (entry) => entry.note],
  [t.page_lists_also(), (entry) => joined(entry.also, t.page_lists_alternatives)],
  [t.page_lists_section(), (entry) => entry.section],
];

/** @type {(list: List, commasButton: HTMLElement | false) => HTMLElement} */
export function preview({ account: [summary, ...details], lang, entries, more }, commasButton) {
  const used = COLUMNS.filter(([, cell]) => entries.some(cell));
  /** @param {Entry} entry */
  const row = (entry) => used.map(([, cell], at) => userText(cell(entry), at === 0 ? lang : null));
  const headings = used.map(([heading]) => heading);
  return card(
    t.page_lists_preview(),
    h("p", { role: "status" }, summary),
    details.length > 0 &&
      h(
        "ul",
        { class: "muted" },
        details.map((line) => h("li", {}, line)),
      ),
    commasButton,
    table(t.page_lists_entries(), headings, entries.map(row)),
    more && muted(more),
  );
}
