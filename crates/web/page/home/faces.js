// How each game looks on the home screen. A game that is not here gets its initial, in gold.

/** @import { GameSummary, Setting } from "../generated/api.js" */
import { drawPicture } from "../boards/hangman.js";
import { isOn } from "../kit/address.js";
import { h } from "../kit/dom.js";

/** @type {Record<string, string>} */
const HUES = { "letter-guess": "teal", "level-guess": "blue", hangman: "coral", study: "plum" };

/** Tiles; the one that is a question mark stands out. @param {string[]} faces */
const tiles = (faces) => faces.map((face) => h("b", { class: face === "?" && "asked" }, face));

/** @type {Record<string, () => HTMLElement[]>} */
const FACES = {
  "letter-guess": () => tiles(["a", "?", "z"]),
  "number-guess": () => tiles(["1", "?", "10"]),
  "level-guess": () => [h("span", { class: "steps" }, h("i"), h("i"), h("i", {}, tiles(["?"])))],
  hangman() {
    const frame = h("span", { class: "picture" });
    drawPicture(frame, "gallows", "3");
    return [frame];
  },
};

/** @type {(name: string, settings?: Setting[]) => string} */
export const hueOf = (name, settings = []) =>
  isOn(settings, "liar") ? "plum" : (HUES[name] ?? "gold");

/** @param {GameSummary} game */
export function faceOf({ name, title }) {
  return h("span", { class: "face-of", "aria-hidden": true }, FACES[name]?.() ?? tiles([title[0]]));
}
