// A list's words, each with a box that says whether it is handed out.

/** @import { Entry, OfferedWords } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, namedGroup, userText } from "../kit/dom.js";
import { smallButton } from "../kit/widgets.js";

/** Words that differ in their note are different words. @param {Entry} entry */
const keyOf = ({ word, note }) => (note ? `${word}\t${note}` : word);

/** @param {() => unknown} changed */
export function wordBoxes(changed) {
  const count = h("span", { role: "status" });
  const boxes = namedGroup("word-boxes", t.page_homework_words());
  const all = smallButton(t.page_homework_tick_all(), () => tickAll(true));
  const none = smallButton(t.page_homework_tick_none(), () => tickAll(false));
  const element = h("div", { class: "stack", onchange: noteTicks });
  /** @type {Entry[]} */
  let entries = [];
  /** @type {Set<string>} The words that stay out when the list is read again. */
  const unticked = new Set();
  const inputs = () => [...boxes.querySelectorAll("input")];

  function ticked() {
    const all = inputs();
    return entries.filter((_, at) => all[at].checked);
  }

  /** @param {boolean} checked */
  function tickAll(checked) {
    for (const input of inputs()) input.checked = checked;
    noteTicks();
  }

  function noteTicks() {
    for (const [at, { checked }] of inputs().entries()) {
      if (checked) unticked.delete(keyOf(entries[at]));
      else unticked.add(keyOf(entries[at]));
    }
    fill(count, t.page_homework_chosen({ count: ticked().length, total: entries.length }));
    changed();
  }

  /** @param {OfferedWords} offer */
  function show(offer) {
    entries = offer.entries;
    const box = (/** @type {Entry} */ entry) =>
      h(
        "label",
        {},
        h("input", { type: "checkbox", checked: !unticked.has(keyOf(entry)) }),
        h("b", {}, userText(entry.word, offer.lang)),
        h("span", { class: "muted" }, userText(entry.clue)),
      );
    fill(boxes, entries.map(box));
    fill(element, entries.length > 0 && [div("beside", count, all, none), boxes]);
    noteTicks();
  }

  return { element, unticked, ticked, show };
}
