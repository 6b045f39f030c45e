// What several of the homework screens have.

/** @import { Child } from "../kit/dom.js" */
/** @import { QrPicture } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { h, pathPicture, set } from "../kit/dom.js";
import { languageButton } from "../kit/locale.js";
import { column } from "../kit/widgets.js";

/** @type {(title: string, back: string, ...content: Child[]) => HTMLElement} */
export function homeworkScreen(title, back, ...content) {
  const screen = column(title, { back, actions: languageButton() }, ...content);
  screen.classList.add("homework");
  return set(screen, { "data-hue": "teal" });
}

/** The large heading at the top of a screen. @param {...Child} content */
export const banner = (...content) => h("section", { class: "banner stack" }, ...content);

/** Something to heed, which is no error. @param {Child} text */
export const advice = (text) => h("p", { class: "advice" }, text);

/** @param {QrPicture} qr */
export function qrPicture({ side, path }) {
  const label = { role: "img", "aria-label": t.page_homework_qr() };
  return pathPicture(path, { class: "qr", viewBox: `0 0 ${side} ${side}`, ...label });
}
