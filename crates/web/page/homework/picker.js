// Choosing words for homework or paper: from a file, a kept list or a pack, by section or singly.

/** @import { Handout, HomeworkContents, ListId, ListSettings, OfferedWords, Setting } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { listIn, valueIn } from "../kit/address.js";
import { div, fill, h, muted, set, userText } from "../kit/dom.js";
import { bytesOf, fileButton, stemOf } from "../kit/files.js";
import { chip, field, group, labelled, options, select } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { card, folded } from "../kit/widgets.js";
import { keepsPastedTables } from "../lists/paste.js";
import { readingForm } from "../lists/reading.js";
import { wordBoxes } from "./word-boxes.js";

/** @type {OfferedWords} */
const NOTHING = { lang: null, flipped: false, entries: [], sections: [], remarks: [] };

/** @param {Pick<OfferedWords, "lang" | "entries">} words */
const textOf = ({ lang, entries }) => rust("WordsAsText", { lang, entries });

/**
 * What Back and a reload bring back. A file is among it as the list that it was read to be.
 * @typedef {object} PickerDraft
 * @property {string} text
 * @property {boolean} isTextFlipped
 * @property {string[][]} how the text is read
 * @property {string} known the id of a pack or a kept list
 * @property {boolean} isSwapped
 * @property {string} title
 * @property {string[]} unticked
 * @property {string[]} sections
 */

/**
 * @param {Setting[]} settings may name a pack or a kept list
 * @param {HomeworkContents} [earlier] a homework to start from
 * @param {PickerDraft} [draft]
 */
export async function wordPicker(settings, earlier, draft) {
  const [lists, packs] = await Promise.all([
    rust("KeptLists", { with_sizes: false }),
    rust("ListPacks", {}),
  ]);
  const known = select({ onchange: takeKnown }, [["", t.page_homework_choose()]]);
  const own = options(lists.map(({ id, name }) => [id, name]));
  if (own.length > 0) known.append(h("optgroup", { label: t.page_homework_your_lists() }, own));
  const builtIn = options(packs.map(({ id, title }) => [id, title]));
  known.append(h("optgroup", { label: t.page_homework_packs() }, builtIn));
  const text = h("textarea", {
    rows: 6,
    placeholder: t.page_homework_words_example(),
    spellcheck: "false",
    dir: "auto",
    oninput: takeText,
  });
  keepsPastedTables(text, (table) => takeFile([table]));
  const title = field({ oninput: () => changed(), placeholder: t.page_lists_name_example() });
  const how = readingForm(read);
  const reading = set(folded(t.page_homework_reading(), how.element), { hidden: true });
  const swap = chip(t.page_lists_flip(), { type: "checkbox", onchange: read });
  const swapping = h("div", { class: "row", hidden: true }, swap);
  const sections = h("div", { onchange: read });
  const words = wordBoxes(() => changed());
  const remarks = div("stack");
  /** What is read: a pack by its id, or else bytes. */
  let source = { name: "", pack: "", bytes: new Uint8Array() };
  /** Of readings that overlap, only the latest counts. */
  let readings = 0;
  /** The title follows the words, until it is typed over. */
  let suggestedTitle = "";
  let fileAsText = "";
  /** A text that was written from a homework or a file has its sides as they were asked. */
  let isTextFlipped = Boolean(earlier?.flipped);
  let offer = NOTHING;
  /** @type {() => unknown} */
  let changed = () => {};

  /** @type {(within: HTMLElement) => string[]} */
  const ticked = (within) =>
    [...within.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);

  /** @type {(name: string, pack: ListId, bytes?: Uint8Array<ArrayBuffer>) => Promise<void>} */
  function load(name, pack, bytes = new Uint8Array()) {
    source = { name, pack, bytes };
    reading.hidden = bytes.length === 0;
    swapping.hidden = !packs.some(({ id, can_flip }) => id === pack && can_flip);
    return read();
  }

  function startOver() {
    how.reset();
    words.unticked.clear();
    fill(sections);
    text.value = "";
    isTextFlipped = false;
  }

  /** @returns {Promise<void>} */
  async function takeKnown() {
    const [value, name] = [known.value, known.selectedOptions[0]?.text];
    startOver();
    if (lists.every(({ id }) => id !== value)) return load(value && name, value);
    const [, content] = await rust("ListText", { id: value });
    return load(name, "", new TextEncoder().encode(content));
  }

  /** @returns {Promise<void>} */
  function takeText() {
    known.value = "";
    return load("", "", new TextEncoder().encode(text.value.trim()));
  }

  /** @param {File[]} files */
  async function takeFile([file]) {
    known.value = "";
    startOver();
    await load(stemOf(file), "", await bytesOf(file));
  }

  async function read() {
    const { pack, bytes } = source;
    const [turn, wanted] = [++readings, ticked(sections)];
    const isSwapped = !swapping.hidden && ticked(swapping).length > 0;
    /** @type {{ list: string | null, reading: ListSettings, sections: string[] }} */
    const request = {
      list: pack || null,
      reading: pack ? { flip: isSwapped } : how.settings(),
      sections: wanted,
    };
    const preview = await how.preview(bytes.length > 0 ? bytes : undefined);
    const next =
      pack || preview?.is === "read" ? await rust("OfferWords", request, bytes) : NOTHING;
    const isFile = !text.value && !known.value && next.entries.length > 0;
    const asText = isFile ? await textOf(next) : "";
    if (turn !== readings) return;
    fileAsText = asText;
    how.ask(preview);
    reading.open ||= preview?.is === "unclear";
    if (title.value === suggestedTitle) {
      const sheets = (request.reading.sheet ?? []).filter((sheet) => sheet !== "all");
      const named = wanted.length > 0 ? wanted : source.name ? sheets : next.sections;
      const untitled = next.entries.length > 0 ? t.page_homework_default_title() : "";
      suggestedTitle = (named.length === 1 ? named[0] : source.name) || untitled;
      title.value = suggestedTitle;
    }
    show(next);
  }

  /** @param {OfferedWords} next */
  function show(next) {
    // Left as they are, the sections keep their ticks and the focus.
    if (!sections.firstChild || String(next.sections) !== String(offer.sections)) {
      const chips = next.sections.map((value) =>
        chip(userText(value), { type: "checkbox", value }),
      );
      fill(sections, chips.length > 1 && group(t.page_homework_only_sections(), chips));
    }
    offer = next;
    const commas = !reading.hidden && how.commasButton(offer.entries);
    fill(remarks, commas, ...offer.remarks.map((remark) => muted(remark)));
    words.show(offer);
  }

  /** @returns {Handout} */
  function handout() {
    const flipped = offer.flipped !== isTextFlipped;
    return { title: title.value, lang: offer.lang, flipped, entries: words.ticked() };
  }

  /** @returns {PickerDraft} */
  const draftNow = () => ({
    text: text.value || fileAsText,
    isTextFlipped: fileAsText ? offer.flipped : isTextFlipped,
    how: fileAsText ? [] : how.filledIn(),
    known: known.value,
    isSwapped: ticked(swapping).length > 0,
    title: title.value,
    unticked: [...words.unticked],
    sections: ticked(sections),
  });

  /** @param {PickerDraft} draft */
  async function restore(draft) {
    isTextFlipped = Boolean(draft.isTextFlipped);
    how.restore(draft.how ?? []);
    for (const box of swapping.querySelectorAll("input")) box.checked = draft.isSwapped;
    for (const word of draft.unticked) words.unticked.add(word);
    // The sections are known only once the list is read in its own way.
    await read();
    for (const box of sections.querySelectorAll("input"))
      box.checked = draft.sections.includes(box.value);
    await read();
  }

  const pack = packs.find(({ name }) => name === valueIn(settings, "pack"));
  known.value = draft ? draft.known : (pack?.id ?? listIn(settings) ?? "");
  text.value = draft?.text ?? (earlier ? await textOf(earlier) : "");
  await (known.value ? takeKnown() : takeText());
  if (draft) await restore(draft);
  title.value = draft?.title ?? earlier?.fullTitle ?? title.value;

  const element = card(
    t.page_homework_words(),
    div(
      "beside",
      labelled(t.page_homework_source(), known),
      fileButton(t.page_homework_open_file(), takeFile),
    ),
    labelled(t.page_homework_paste_words(), text),
    reading,
    swapping,
    sections,
    words.element,
    remarks,
  );
  /** @param {() => unknown} listener */
  function onChange(listener) {
    changed = listener;
  }
  return {
    element,
    title: labelled(t.page_homework_title_label(), title),
    handout,
    draft: draftNow,
    takeFile,
    onChange,
  };
}
