// Hangman's board: the picture, the word in tiles, its clue, and the keyboard of its language.

/** @import { BoardSlot, BoardView, Views } from "../generated/api.js" */
/** @import { BoardMaker, ControlOptions } from "../play/board.js" */
import { t } from "../generated/messages.js";
import { div, drawing, fill, h, muted, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { withElements } from "../kit/language.js";
import { keyboard } from "./keyboard.js";

const MOST_HEARTS = 10;
/** A longer word is broken, so that its tiles stay readable. */
const MOST_ACROSS = 18;

/** @type {BoardMaker} */
export function hangmanBoard(send, field) {
  const [tally, picture] = [div("tally"), div("picture")];
  const [word, about] = [h("div", { class: "word", "data-repeats": true }), div("about")];
  const stage = div("hangman", tally, picture, div("tiles", word), about);
  const keys = keyboard(send);
  /** @type {BoardSlot[]} */
  let before = [];

  /** Writes the tapped blanks in the field, as the positions that the engine takes. */
  function pick(/** @type {{ currentTarget: HTMLElement }} */ { currentTarget: blank }) {
    set(blank, { "aria-pressed": blank.getAttribute("aria-pressed") !== "true" });
    const picked = [...word.querySelectorAll("[aria-pressed=true]")];
    field.value = picked.map((each) => each.getAttribute("data-place")).join(" ");
  }

  /** @type {(view: Views["hangman"]) => ControlOptions} */
  function draw(view) {
    const { slots, lang, asked, outcome } = view;
    const [words, dir] = [wordsOf(slots), view.is_right_to_left ? "rtl" : "ltr"];
    /** @param {BoardSlot} slot */
    const tile = (slot) => {
      const isNew = before[slots.indexOf(slot)]?.is === "blank" && slot.is !== "blank";
      const attributes = { class: `tile ${slot.is} ${isNew ? "new" : ""}`, "--at": slot.position };
      if (!asked || slot.is !== "blank") return h("span", attributes, slot.text);
      const toggle = {
        "aria-pressed": false,
        "aria-label": t.page_play_position({ position: slot.position ?? "" }),
        "data-place": slot.position,
      };
      return h("button", { ...attributes, ...toggle, onclick: pick }, h("span", {}, asked));
    };
    // The places that were ticked were for the letter before.
    if (word.querySelector("[aria-pressed=true]")) field.value = "";
    fill(
      word,
      words.map((tiles) => h("span", {}, tiles.map(tile))),
    );
    before = slots;
    // A phrase is set in smaller tiles the longer it is.
    const across = Math.max(
      Math.ceil(Math.sqrt(slots.length * 3.2)),
      ...words.map((w) => w.length),
    );
    set(word, { lang, dir, "--across": Math.min(across, MOST_ACROSS) });
    // The reply spells an unfinished word out. A whole one is read in its own language.
    const isWhole = slots.length > 0 && slots.every((slot) => slot.is !== "blank");
    const whole = isWhole ? slots.map((slot) => slot.text).join("") : undefined;
    set(word, { role: whole && "img", "aria-label": whole, "aria-hidden": !asked && !whole });
    set(stage, { "data-outcome": outcome });

    drawPicture(picture, view.art, view.stage);
    fill(
      tally,
      hearts(view),
      view.points !== null &&
        h("span", {}, withElements(t.page_play_points, { points: h("b", {}, view.points) })),
    );
    fill(
      about,
      view.category && h("p", { class: "category", dir: "auto" }, view.category),
      asked && muted(t.page_play_tap_places()),
      view.clue && h("p", { class: "clue", dir: "auto" }, view.clue),
      view.note && h("p", { class: "muted", dir: "auto" }, view.note),
    );
    keys.draw(
      (view.keyboard ?? []).map((row) => row.map(({ letter, state }) => ({ name: letter, state }))),
    );
    set(keys.element, { class: "letters", lang });
    return {
      commands: { new: [t.page_play_new_word(), "again"] },
      hasKeys: Boolean(view.keyboard ?? asked),
    };
  }

  return { stage, keys: keys.element, draw };
}

/** @param {BoardSlot[]} slots */
function wordsOf(slots) {
  /** @type {BoardSlot[][]} */
  const words = [[]];
  for (const slot of slots) {
    if (slot.is === "space") words.push([]);
    else words.at(-1)?.push(slot);
  }
  return words;
}

/** @type {(frame: HTMLElement, art: string, stage: string) => void} */
export function drawPicture(frame, art, stage) {
  if (frame.dataset.art !== art) fill(frame, drawing(`art/${art}.svg`)).dataset.art = art;
  set(frame, { "--stage": Number(stage) || 0 });
  for (const part of frame.querySelectorAll("[data-stages]")) {
    part.classList.toggle("absent", !part.matches(`[data-stages~="${stage}"]`));
  }
}

/** @param {BoardView} view */
function hearts({ lives, lives_left: left }) {
  const heart = (/** @type {number} */ at) => set(icon("heart"), { "data-lost": at >= left });
  const row = lives > MOST_HEARTS ? [heart(0), left] : [...Array(lives).keys()].map(heart);
  return h(
    "span",
    { class: "hearts", role: "img", "aria-label": t.page_play_lives({ left, lives }) },
    row,
  );
}
