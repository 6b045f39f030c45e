// Choosing words for homework or paper: from a file, a kept list or a pack, by section or singly.

/** @import { Homework, Offer } from "./facts.js" */
import { fill, foreign, h } from "../kit/dom.js";
import { bytesOf, fileButton, stemOf } from "../kit/files.js";
import { chip, field, group, labelled } from "../kit/forms.js";
import { button, card } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { readingForm } from "../lists/reading.js";

const EXAMPLE = "el gato = cat\nel perro = dog";
/** @type {Offer} */
const NOTHING = { lang: null, flipped: false, entries: [], sections: [], remarks: [] };

/**
 * @param {string} query may name a `pack`, or kept `words`
 * @param {Homework} [earlier] a homework to start from
 */
export async function wordPicker(query, earlier) {
  /** @type {[string[], [name: string, title: string, canFlip: boolean][]]} */
  const [lists, packs] = await Promise.all([rust("lists"), rust("packs_to_set")]);
  const option = (/** @type {string[]} */ [value, label]) => h("option", { value }, label);
  const known = h(
    "select",
    { onchange: takeKnown },
    option(["", "Choose…"]),
    lists.length > 0 &&
      h(
        "optgroup",
        { label: "Your lists" },
        lists.map((name) => option([`lists/${name}`, name])),
      ),
    h(
      "optgroup",
      { label: "Packs" },
      packs.map(([name, label]) => option([name, label])),
    ),
  );
  const text = h("textarea", {
    rows: 6,
    placeholder: EXAMPLE,
    spellcheck: "false",
    dir: "auto",
    oninput: takeText,
  });
  const title = field({ oninput: () => changed(), placeholder: "Such as Week 4" });
  const how = readingForm(read);
  const reading = h(
    "details",
    { hidden: true },
    h("summary", {}, "Language, direction and columns"),
    how.element,
  );
  const swap = chip("Swap words and clues", { type: "checkbox", onchange: read });
  const swapping = h("div", { class: "row", hidden: true }, swap);
  const sections = h("div", { onchange: read });
  const words = h("div", { class: "stack", onchange: tally });
  const chosen = h("span", { role: "status" });
  const source = { name: "", pack: "", bytes: new Uint8Array(), readings: 0, suggested: "" };
  let offer = NOTHING;
  /** @type {() => unknown} */
  let changed = () => {};
  /** @type {Set<string>} The words that stay out when the list is read again. */
  const unticked = new Set();

  /** @type {(within: HTMLElement) => string[]} */
  const ticked = (within) =>
    [...within.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);

  /** @type {(name: string, pack: string, bytes?: Uint8Array<ArrayBuffer>) => Promise<void>} */
  function load(name, pack, bytes = new Uint8Array()) {
    Object.assign(source, { name, pack, bytes });
    reading.hidden = bytes.length === 0;
    swapping.hidden = !packs.some(([other, , canFlip]) => other === pack && canFlip);
    return read();
  }

  function startOver() {
    how.reset();
    unticked.clear();
    fill(sections);
    text.value = "";
  }

  async function takeKnown() {
    const [value, name] = [known.value, known.selectedOptions[0]?.text];
    startOver();
    if (value.startsWith("lists/")) await load(name, "", await rust("list_bytes", name));
    else await load(value && name, value);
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
    const flags = pack ? (isSwapped ? ["--flip"] : []) : how.flags();
    const { problem } =
      bytes.length > 0 ? await rust("read_list", bytes, flags) : { problem: undefined };
    const isReadable = !problem && (pack || bytes.length > 0);
    const next = isReadable ? await rust("words_to_set", pack, bytes, flags, wanted) : NOTHING;
    if (turn !== source.readings) return;
    how.ask(problem);
    reading.open ||= Boolean(problem);
    if (title.value === source.suggested) {
      const named = wanted.length > 0 ? wanted : source.name ? [] : next.sections;
      const untitled = next.entries.length > 0 ? "This week’s words" : "";
      source.suggested = (named.length === 1 ? named[0] : source.name) || untitled;
      title.value = source.suggested;
    }
    show(next);
  }

  /** @param {Offer} next */
  function show(next) {
    // Left as they are, the sections keep their ticks and the focus.
    if (!sections.firstChild || String(next.sections) !== String(offer.sections)) {
      const chips = next.sections.map((value) => chip(foreign(value), { type: "checkbox", value }));
      fill(sections, chips.length > 1 && group("Only these sections", chips));
    }
    offer = next;
    const boxes = offer.entries.map(({ word, clue }, value) =>
      h(
        "label",
        {},
        h("input", { type: "checkbox", checked: !unticked.has(word), value }),
        h("b", {}, foreign(word, offer.lang)),
        h("span", { class: "muted" }, foreign(clue)),
      ),
    );
    const all = ["All", "None"].map((label) =>
      button(label, () => tickAll(label === "All"), { look: "small" }),
    );
    fill(
      words,
      boxes.length > 0 && [
        h("div", { class: "beside" }, chosen, all),
        h("div", { class: "word-boxes", role: "group", "aria-label": "Words" }, boxes),
      ],
      offer.remarks.map((remark) => h("p", { class: "muted" }, remark)),
    );
    tally();
  }

  /** @param {boolean} checked */
  function tickAll(checked) {
    for (const box of words.querySelectorAll("input")) box.checked = checked;
    tally();
  }

  function tally() {
    for (const box of words.querySelectorAll("input")) {
      const { word } = offer.entries[Number(box.value)];
      if (box.checked) unticked.delete(word);
      else unticked.add(word);
    }
    fill(chosen, `${ticked(words).length} of ${offer.entries.length} chosen`);
    changed();
  }

  /** What Rust makes homework or paper of. */
  function selection() {
    const entries = ticked(words).map((index) => offer.entries[Number(index)]);
    return JSON.stringify({
      title: title.value,
      lang: offer.lang,
      flipped: offer.flipped,
      entries,
    });
  }

  const asked = new URLSearchParams(query);
  known.value = asked.get("pack") ?? asked.get("words") ?? "";
  if (known.value) await takeKnown();
  else known.value = "";
  if (earlier) {
    title.value = earlier.title;
    show({ ...NOTHING, ...earlier });
  }
  const element = card(
    "Words",
    h(
      "div",
      { class: "beside" },
      labelled("From a list or a pack", known),
      fileButton("Open a file", takeFile),
    ),
    labelled("Or paste them, one to a line", text),
    reading,
    swapping,
    sections,
    words,
  );
  /** @param {() => unknown} listener */
  function onChange(listener) {
    changed = listener;
  }
  return { element, title: labelled("Title", title), selection, takeFile, onChange };
}
