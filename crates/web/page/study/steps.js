// The steps of teaching, which work by tapping alone: meeting a word, choosing it, and building it.

/** @import { Flashcard, Piece } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, namedGroup, set, userText } from "../kit/dom.js";
import { plainButton } from "../kit/widgets.js";

/** @type {(word: string, lang: string) => HTMLElement} */
export const headword = (word, lang) => h("p", { class: "headword", lang, dir: "auto" }, word);

/** @type {(card: Flashcard & { side: "meet" }) => HTMLElement} */
export function meeting({ word, reading, forms, lang }) {
  const labelled = forms.map(([label, form]) =>
    h("div", {}, h("small", {}, userText(label)), headword(form, lang)),
  );
  if (forms.some(([label]) => label)) return div("forms", labelled);
  return h("div", {}, headword(word, lang), reading && h("p", { lang }, reading));
}

/** @type {(card: Flashcard & { side: "choose" }, send: (line: string) => void) => HTMLElement} */
export function choosing({ words, lang }, send) {
  /** @type {(word: string, at: number) => HTMLElement} */
  function choice(word, at) {
    const key = h("kbd", { "aria-hidden": true }, at + 1);
    return plainButton("button", () => send(`${at + 1}`), key, userText(word, lang));
  }
  return div("choices", words.map(choice));
}

/**
 * A tile goes to the first empty place, and back when it is tapped there. The last one is the answer.
 * @type {(card: Flashcard & { side: "build" }, send: (line: string) => void) => [built: HTMLElement, tiles: HTMLElement]}
 */
export function building({ pieces, by_words, lang }, send) {
  const moving = pieces.filter((piece) => piece.moves);
  /** What is in each place. @type {(Piece | undefined)[]} */
  const placed = moving.map(() => undefined);
  const direction = /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u.test(moving[0].text) ? "rtl" : "ltr";
  const attributes = { lang, dir: direction, "data-words": by_words, "data-repeats": true };
  const built = set(namedGroup("built", t.page_study_built()), attributes);
  const tiles = set(namedGroup("loose", t.page_study_tiles()), attributes);
  const textOf = (/** @type {Piece} */ piece) =>
    (piece.moves ? placed[moving.indexOf(piece)] : piece)?.text;

  /** @type {(place: number, tile?: Piece) => void} */
  function put(place, tile) {
    placed[place] = tile;
    draw();
    if (placed.every(Boolean)) send(pieces.map(textOf).join(""));
  }

  /** @param {Piece} piece */
  function place(piece) {
    const [at, text] = [moving.indexOf(piece), textOf(piece)];
    if (!piece.moves) return h("span", { "data-space": text === " " }, text);
    if (!text) return h("span", { class: "gap" });
    return plainButton("key", () => put(at), text);
  }

  const buttons = moving.map((tile) => {
    const onclick = () => placed.includes(tile) || put(placed.indexOf(undefined), tile);
    return plainButton("key", onclick, tile.text);
  });

  function draw() {
    fill(built, pieces.map(place));
    for (const [at, button] of buttons.entries())
      set(button, { disabled: placed.includes(moving[at]) });
  }

  draw();
  return [built, fill(tiles, buttons)];
}
