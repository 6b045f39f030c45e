// How a list was read: what `hangman check` prints, as a table whose rows can be changed.

/** @import { Entry, Preview } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { h, muted, userText } from "../kit/dom.js";
import { joined } from "../kit/language.js";
import { card, plainButton, table } from "../kit/widgets.js";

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

/**
 * @param {Preview & { is: "read" }} list
 * @param {HTMLElement | false} commasButton
 * @param {(entry: Entry, place: number) => unknown} mend
 */
export function preview({ account, lang, entries, places, more }, commasButton, mend) {
  const [summary, ...details] = account;
  const used = COLUMNS.filter(([, cell]) => entries.some(cell));
  /** @type {(entry: Entry, at: number) => HTMLElement[]} */
  const row = (entry, at) => [
    plainButton("", () => mend(entry, places[at]), userText(entry.word, lang)),
    ...used.slice(1).map(([, cell]) => userText(cell(entry))),
  ];
  const headings = used.map(([heading]) => heading);
  return card(
    t.page_lists_preview(),
    h("p", { role: "status" }, summary),
    details.length > 0 && h("ul", { class: "muted" }, ...details.map((line) => h("li", {}, line))),
    commasButton,
    muted(t.page_lists_tap_to_mend()),
    entries.length > 0 && table(t.page_lists_entries(), headings, entries.map(row)),
    more && muted(more),
  );
}
