// Adding or changing a list: its text or file, and a preview that follows every change.

/** @import { Entry, TypedRow } from "../generated/api.js" */
/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { listIn, restart } from "../kit/address.js";
import { div, fill, h, muted, userText } from "../kit/dom.js";
import { draftOf } from "../kit/draft.js";
import { bytesOf, fileButton, stemOf, takesDrops } from "../kit/files.js";
import { field, labelled, oneAtATime, problemBox } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { button, column, smallButton } from "../kit/widgets.js";
import { keepsPastedTables } from "./paste.js";
import { preview } from "./preview.js";
import { readingForm } from "./reading.js";
import { editRow } from "./row.js";

/** A longer text would make the field slow, so it stays a file. */
const LONGEST_TEXT = 500_000;
/** Tabs, JSON and markup, which nobody can edit on a phone. Such a list is shown only as rows. */
const UNTYPABLE = /\t|^\s*(\{"|\[\s*\{|<|%PDF)/;

/** @typedef {{ name: string, text: string, before: [name: string, text: string] }} Draft */

/** @type {Screen} */
export async function listEditor({ settings, signal }) {
  const old = listIn(settings) ?? null;
  /** @type {ReturnType<typeof draftOf<Draft>>} */
  const draft = draftOf(`list ${old}`, signal);
  const restored = draft.read();
  const [oldName, base] =
    restored?.before ?? (old ? await rust("ListText", { id: old }) : ["", ""]);
  const name = field({ placeholder: t.page_lists_name_example(), oninput: noteDraft });
  const verbatim = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", dir: "auto" };
  const read = oneAtATime(showReading);
  const text = h("textarea", {
    rows: 7,
    placeholder: t.page_lists_words_example(),
    ...verbatim,
    oninput: () => {
      noteDraft();
      read();
    },
  });
  const typed = labelled(t.page_lists_words(), text);
  keepsPastedTables(text, (table) => take([table]));
  const find = field({ type: "search", oninput: read });
  const finder = labelled(t.page_lists_find(), find);
  const add = button(t.page_lists_add_word(), () => mend({ section: lastSection }, null), {
    icon: "plus",
  });
  /** @type {string[]} */
  let sections = [];
  let lastSection = "";
  /** The list as text, also while it is shown only as rows. A document that was opened has none. */
  let hiddenText = "";
  const [opened, shown] = [div("row"), div("stack preview")];
  const problem = problemBox();
  const how = readingForm(read);
  const keep = button(t.page_lists_keep(), () => problem.attempt(save), {
    look: "primary",
    disabled: true,
  });
  /** @type {Uint8Array | undefined} */
  let file;
  const bytes = () => file ?? new TextEncoder().encode(text.value);

  function noteDraft() {
    const typedText = file ? hiddenText || base : text.value;
    const isChanged = name.value !== oldName || typedText !== base;
    draft.write(
      isChanged ? { name: name.value, text: typedText, before: [oldName, base] } : undefined,
    );
  }

  function discard() {
    draft.write(undefined);
    restart();
  }

  async function showReading() {
    const isEmpty = !file && !text.value.trim();
    const reading = await how.preview(isEmpty ? undefined : bytes(), find.value);
    const list = reading?.is === "read" ? reading : undefined;
    how.ask(reading);
    fill(shown, list && preview(list, how.commasButton(list.entries), mend));
    sections = list?.sections ?? [];
    if (!sections.includes(lastSection)) lastSection = sections.at(-1) ?? "";
    finder.hidden = !list || !(find.value || list.more || list.entries.length > 20);
    add.hidden = !list;
    fill(problem.element);
    keep.disabled = reading?.is !== "read";
  }

  /** @type {(entry: Partial<Entry>, place: number | null) => void} */
  function mend(entry, place) {
    /** @param {TypedRow | null} row */
    async function change(row) {
      const edited = await rust(
        "EditRow",
        { reading: how.settings(), old: place, new: row },
        bytes(),
      );
      lastSection = row?.section ?? lastSection;
      await load(new TextEncoder().encode(edited), "");
      noteDraft();
      add.focus({ preventScroll: true });
    }
    editRow(entry, sections, change);
  }

  /** With no `label` it is no file of theirs. @type {(content: Uint8Array | undefined, label: string) => Promise<void>} */
  function load(content, label) {
    const asText = content && content.length < LONGEST_TEXT ? decoded(content) : undefined;
    const isTyped = asText !== undefined && !UNTYPABLE.test(asText);
    [file, hiddenText] = isTyped ? [undefined, ""] : [content, asText ?? ""];
    text.value = isTyped ? asText : "";
    typed.hidden = Boolean(file);
    const drop = smallButton(t.page_lists_remove_file(), () => load(undefined, ""), "close");
    fill(opened, file && label && [h("b", {}, userText(label)), drop]);
    how.reset();
    return read();
  }

  /** @param {File[]} files */
  async function take([chosen]) {
    name.value ||= stemOf(chosen);
    await load(await bytesOf(chosen), chosen.name || t.page_lists_pasted_table());
    noteDraft();
  }

  async function save() {
    const request = { name: name.value, old, base: old && base, reading: how.settings() };
    await rust("KeepList", request, bytes());
    draft.write(undefined);
    location.replace("#lists");
  }

  name.value = restored?.name ?? oldName;
  if (old || restored) await load(new TextEncoder().encode(restored?.text ?? base), "");
  else await read();
  const screen = column(
    old ? t.page_lists_edit() : t.page_lists_add(),
    { back: (await rust("KeptLists", { with_sizes: false })).length > 0 ? "#lists" : "#" },
    restored &&
      div(
        "beside",
        muted(t.page_lists_draft()),
        smallButton(t.page_lists_discard(), discard, "bin"),
      ),
    div(
      "card stack",
      labelled(t.page_lists_name(), name),
      typed,
      opened,
      div("row", fileButton(t.page_lists_choose_file(), take), muted(t.page_lists_formats())),
    ),
    how.element,
    problem.element,
    div("row centred", keep, add),
    finder,
    shown,
  );
  return takesDrops(screen, take);
}

/** The text of these bytes, if they are plain UTF-8. @param {Uint8Array} bytes */
function decoded(bytes) {
  const text = new TextDecoder().decode(bytes);
  return text.includes("\0") || text.includes("\ufffd") ? undefined : text;
}
