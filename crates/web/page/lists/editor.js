// Adding or changing a list: its text or file, and a preview that follows every change.

/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { go, listIn } from "../kit/address.js";
import { div, fill, h, muted, userText } from "../kit/dom.js";
import { draftOf } from "../kit/draft.js";
import { bytesOf, fileButton, stemOf, takesDrops } from "../kit/files.js";
import { field, labelled, oneAtATime, problemBox } from "../kit/forms.js";
import { button, column, smallButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { preview } from "./preview.js";
import { readingForm } from "./reading.js";

/** A longer text would make the field slow, so it stays a file. */
const LONGEST_TEXT = 500_000;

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
    const typedText = file ? base : text.value;
    const isChanged = name.value !== oldName || typedText !== base;
    draft.write(
      isChanged ? { name: name.value, text: typedText, before: [oldName, base] } : undefined,
    );
  }

  function discard() {
    draft.write(undefined);
    go(location.hash);
  }

  async function showReading() {
    const reading = await how.preview(file || text.value.trim() ? bytes() : undefined);
    how.ask(reading);
    fill(shown, reading?.is === "read" && preview(reading, how.commasButton(reading.entries)));
    fill(problem.element);
    keep.disabled = reading?.is !== "read";
  }

  /** @type {(content: Uint8Array | undefined, label: string) => Promise<void>} */
  function load(content, label) {
    const asText = content && content.length < LONGEST_TEXT ? decoded(content) : undefined;
    file = asText === undefined ? content : undefined;
    text.value = asText ?? "";
    typed.hidden = Boolean(file);
    const drop = smallButton(t.page_lists_remove_file(), () => load(undefined, ""), "close");
    fill(opened, file && [h("b", {}, userText(label)), drop]);
    how.reset();
    return read();
  }

  /** @param {File[]} files */
  async function take([chosen]) {
    name.value ||= stemOf(chosen);
    await load(await bytesOf(chosen), chosen.name);
    noteDraft();
  }

  async function save() {
    const request = { name: name.value, old, base: old && base, reading: how.settings() };
    await rust("KeepList", request, bytes());
    draft.write(undefined);
    location.replace("#lists");
  }

  name.value = restored?.name ?? oldName;
  if (old || restored) await load(new TextEncoder().encode(restored?.text ?? base), name.value);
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
      div("beside", fileButton(t.page_lists_choose_file(), take), muted(t.page_lists_formats())),
    ),
    how.element,
    problem.element,
    div("row centred", keep),
    shown,
  );
  return takesDrops(screen, take);
}

/** The text of these bytes, if they are plain UTF-8. @param {Uint8Array} bytes */
function decoded(bytes) {
  const text = new TextDecoder().decode(bytes);
  return text.includes("\0") || text.includes("\ufffd") ? undefined : text;
}
