// How a list was read: what `hangman check` prints, as a table.

/** @import { Entry, Preview } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { h, muted, userText } from "../kit/dom.js";
import { joined } from "../kit/language.js";
import { card, table } from "../kit/parts.js";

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

/** @type {(list: Preview & { is: "read" }, commasButton: HTMLElement | false) => HTMLElement} */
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
