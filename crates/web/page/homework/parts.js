// What several of the homework screens have.

/** @import { Child } from "../kit/dom.js" */
import { t } from "../generated/messages.js";
import { h, muted, set } from "../kit/dom.js";
import { joined } from "../kit/language.js";
import { column } from "../kit/parts.js";
import { rust } from "../kit/rust.js";

/** @type {(title: string, back: string, ...content: Child[]) => HTMLElement} */
export function homeworkScreen(title, back, ...content) {
  const screen = column(title, { back }, ...content);
  screen.classList.add("homework");
  return set(screen, { "data-hue": "teal" });
}

/** The large heading at the top of a screen. @param {...Child} content */
export const banner = (...content) => h("section", { class: "banner stack" }, ...content);

/** What a teacher should know of links and codes. */
export async function smallPrint() {
  /** @type {string[]} */
  const sentences = await rust("small_print");
  const guide = h("a", { href: "#homework-guide" }, t.page_homework_read_guide());
  return muted(joined(sentences, t.text_sentences), " ", guide);
}
