// Choosing words for homework or paper: from a file, a kept list or a pack, by section or singly.

/** @import { Handout, HomeworkContents, ListId, ListSettings, OfferedWords, Setting } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { listIn, valueIn } from "../kit/address.js";
import { div, fill, h, muted, set, userText } from "../kit/dom.js";
import { bytesOf, fileButton, stemOf } from "../kit/files.js";
import { chip, field, group, labelled, options, select } from "../kit/forms.js";
import { card, folded, smallButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { keepsPastedTables } from "../lists/paste.js";
import { readingForm } from "../lists/reading.js";

/** @type {OfferedWords} */
const NOTHING = { lang: null, flipped: false, entries: [], sections: [], remarks: [] };

/** @param {Pick<OfferedWords, "lang" | "entries">} words */
const textOf = ({ lang, entries }) => rust("WordsAsText", { lang, entries });

/**
 * What Back and a reload bring back. A file is among it as the list that it was read to be.
 * @typedef {{ text: string, known: string, title: string, unticked: string[], sections: string[] }} PickerDraft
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
  const words = h("div", { class: "stack", onchange: countTicked });
  const chosen = h("span", { role: "status" });
  const source = {
    name: "",
    pack: "",
    bytes: new Uint8Array(),
    readings: 0,
    suggested: "",
    asText: "",
  };
  let offer = NOTHING;
  /** @type {() => unknown} */
  let changed = () => {};
  /** @type {Set<string>} The words that stay out when the list is read again. */
  const unticked = new Set();

  /** @type {(within: HTMLElement) => string[]} */
  const ticked = (within) =>
    [...within.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);

  /** @type {(name: string, pack: ListId, bytes?: Uint8Array<ArrayBuffer>) => Promise<void>} */
  function load(name, pack, bytes = new Uint8Array()) {
    Object.assign(source, { name, pack, bytes });
    reading.hidden = bytes.length === 0;
    swapping.hidden = !packs.some(({ id, can_flip }) => id === pack && can_flip);
    return read();
  }

  function startOver() {
    how.reset();
    unticked.clear();
    fill(sections);
    text.value = "";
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
    const [turn, wanted] = [++source.readings, ticked(sections)];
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
    if (turn !== source.readings) return;
    source.asText = asText;
    how.ask(preview);
    reading.open ||= preview?.is === "unclear";
    if (title.value === source.suggested) {
      const sheets = (request.reading.sheet ?? []).filter((sheet) => sheet !== "all");
      const named = wanted.length > 0 ? wanted : source.name ? sheets : next.sections;
      const untitled = next.entries.length > 0 ? t.page_homework_default_title() : "";
      source.suggested = (named.length === 1 ? named[0] : source.name) || untitled;
      title.value = source.suggested;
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
    const boxes = offer.entries.map(({ word, clue }, value) =>
      h(
        "label",
        {},
        h("input", { type: "checkbox", checked: !unticked.has(word), value }),
        h("b", {}, userText(word, offer.lang)),
        h("span", { class: "muted" }, userText(clue)),
      ),
    );
    const all = smallButton(t.page_homework_tick_all(), () => tickAll(true));
    const none = smallButton(t.page_homework_tick_none(), () => tickAll(false));
    fill(
      words,
      boxes.length > 0 && [
        div("beside", chosen, all, none),
        h(
          "div",
          { class: "word-boxes", role: "group", "aria-label": t.page_homework_words() },
          boxes,
        ),
      ],
      !reading.hidden && how.commasButton(offer.entries),
      offer.remarks.map((remark) => muted(remark)),
    );
    countTicked();
  }

  /** @param {boolean} checked */
  function tickAll(checked) {
    for (const box of words.querySelectorAll("input")) box.checked = checked;
    countTicked();
  }

  function countTicked() {
    for (const box of words.querySelectorAll("input")) {
      const { word } = offer.entries[Number(box.value)];
      if (box.checked) unticked.delete(word);
      else unticked.add(word);
    }
    fill(
      chosen,
      t.page_homework_chosen({ count: ticked(words).length, total: offer.entries.length }),
    );
    changed();
  }

  /** @returns {Handout} */
  function handout() {
    const entries = ticked(words).map((index) => offer.entries[Number(index)]);
    // The text of an earlier homework has its sides as they were asked.
    const flipped = offer.flipped !== Boolean(earlier?.flipped && text.value);
    return { title: title.value, lang: offer.lang, flipped, entries };
  }

  const pack = packs.find(({ name }) => name === valueIn(settings, "pack"));
  known.value = draft ? draft.known : (pack?.id ?? listIn(settings) ?? "");
  text.value = draft?.text ?? (earlier ? await textOf(earlier) : "");
  if (known.value) await takeKnown();
  else await takeText();
  for (const word of draft?.unticked ?? []) unticked.add(word);
  for (const box of sections.querySelectorAll("input"))
    box.checked = Boolean(draft?.sections.includes(box.value));
  if (draft) await read();
  title.value = draft?.title ?? earlier?.fullTitle ?? title.value;

  /** @returns {PickerDraft} */
  const draftNow = () => ({
    text: text.value || source.asText,
    known: known.value,
    title: title.value,
    unticked: [...unticked],
    sections: ticked(sections),
  });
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
    words,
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
