// How a list was read: what `hangman check` prints, as a table.

import { h } from "../kit/dom.js";
import { card, table } from "../kit/parts.js";

/**
 * @typedef {{ word: string, clue: string, note: string, also: string[], section: string }} Entry
 * @typedef {{ account: string[], lang: string | null, entries: Entry[], more: string }} List
 * @typedef {object} Problem
 * @property {string} message
 * @property {{ flag: string, question: string, answers: [label: string, value: string][] }[]} questions
 * @property {[number, string[]][]} columns the first cells of each
 * @typedef {{ list?: List, problem?: Problem }} Reading
 */

/** @type {[heading: string, cell: (entry: Entry) => string][]} */
const COLUMNS = [
  ["Word", (entry) => entry.word],
  ["Clue", (entry) => entry.clue],
  ["Note", (entry) => entry.note],
  ["Also right", (entry) => entry.also.join(" / ")],
  ["Section", (entry) => entry.section],
];

/** @param {List} list */
export function preview({ account: [summary, ...details], lang, entries, more }) {
  const used = COLUMNS.filter(([, cell]) => entries.some(cell));
  /** @param {Entry} entry */
  const row = (entry) =>
    used.map(([, cell], at) => h("bdi", { lang: at === 0 && lang }, cell(entry)));
  const headings = used.map(([heading]) => heading);
  return card(
    "How it was read",
    h("p", { role: "status" }, summary),
    details.length > 0 &&
      h(
        "ul",
        { class: "muted" },
        details.map((line) => h("li", {}, line)),
      ),
    table("Entries", headings, entries.map(row)),
    more && h("p", { class: "muted" }, more),
  );
}
