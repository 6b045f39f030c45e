// The dialog in which one row of a list is added, mended or removed.

/** @import { Entry, TypedRow } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { showDialog } from "../kit/dialog.js";
import { div, h } from "../kit/dom.js";
import { field, form, labelled, problemBox, submitButton } from "../kit/forms.js";
import { button } from "../kit/widgets.js";

/**
 * @param {Partial<Entry>} entry a new one has no word
 * @param {string[]} sections those that the list has
 * @param {(row: TypedRow | null) => Promise<unknown>} change is given `null` to remove the row
 */
export function editRow(entry, sections, change) {
  const word = field({ value: entry.written || entry.word, required: true });
  const [clue, note] = [entry.clue, entry.note].map((value) => field({ value }));
  const section = field({ value: entry.section, list: "sections" });
  const problem = problemBox(word);
  /** @param {TypedRow | null} row */
  function finish(row) {
    // A second tap would remove the row that has moved up.
    if (dialog.open) problem.attempt(() => change(row).then(() => dialog.close()));
  }
  const save = () =>
    finish({ word: word.value, clue: clue.value, note: note.value, section: section.value });
  const bin = entry.word && button(t.page_lists_remove_file(), () => finish(null), { icon: "bin" });
  const dialog = showDialog(
    entry.word ? t.page_lists_mend_word() : t.page_lists_add_word(),
    form(
      save,
      labelled(t.page_lists_word(), word),
      labelled(t.page_lists_clue(), clue),
      div("two", labelled(t.page_lists_section(), section), labelled(t.page_lists_note(), note)),
      h("datalist", { id: "sections" }, ...sections.map((value) => h("option", { value }))),
      problem.element,
      div("row", submitButton(t.page_homework_save()), bin),
    ),
  );
  word.focus();
}
