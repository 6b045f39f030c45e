/** @import { BoardMaker, View } from "../play/turn.js" */
import { fill, h } from "../kit/dom.js";
import { paragraphs } from "../play/lines.js";

/** The board of any view that has no drawing: its sentences. @type {BoardMaker} */
export function textBoard() {
  const stage = h("div", { class: "sentences stack", "aria-live": "polite" });
  return {
    stage,
    draw: (/** @type {View} */ view) => void fill(stage, paragraphs(view.sentences)),
  };
}
