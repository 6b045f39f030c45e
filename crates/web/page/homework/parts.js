// What several of the homework screens have.

/** @import { Child } from "../kit/dom.js" */
import { t } from "../generated/messages.js";
import { h, muted, set } from "../kit/dom.js";
import { column } from "../kit/parts.js";

/** @type {(title: string, back: string, ...content: Child[]) => HTMLElement} */
export function homeworkScreen(title, back, ...content) {
  const screen = column(title, { back }, ...content);
  screen.classList.add("homework");
  return set(screen, { "data-hue": "teal" });
}

/** The large heading at the top of a screen. @param {...Child} content */
export const banner = (...content) => h("section", { class: "banner stack" }, ...content);

/** What a teacher should know of links and codes. */
export function smallPrint() {
  const guide = h("a", { href: "#homework-guide" }, t.page_homework_read_guide());
  return muted(
    t.text_sentences({ first: t.homework_trust(), next: t.homework_privacy() }),
    " ",
    guide,
  );
}
