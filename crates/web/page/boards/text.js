/** @import { View } from "../generated/api.js" */
/** @import { BoardMaker } from "../play/board.js" */
import { fill, h } from "../kit/dom.js";
import { paragraphs } from "../play/lines.js";

/** The board of any view that has no drawing: its sentences. @type {BoardMaker} */
export function textBoard() {
  const stage = h("div", { class: "sentences stack", "aria-live": "polite" });
  /** @type {View | undefined} The round that is over, whose question has no sentences of its own. */
  let over;
  return {
    stage,
    draw(view, turn) {
      over = view.sentences.length > 0 ? undefined : (turn.finished ?? over);
      fill(stage, paragraphs((over ?? view).sentences));
      return {};
    },
  };
}
