// What several of the homework screens have.

/** @import { Child } from "../kit/dom.js" */
import { fill, h, set } from "../kit/dom.js";
import { column } from "../kit/parts.js";
import { Refusal, rust } from "../kit/rust.js";

/** @type {(title: string, back: string, ...content: Child[]) => HTMLElement} */
export function homeworkScreen(title, back, ...content) {
  const screen = column(title, { back }, ...content);
  screen.classList.add("homework");
  return set(screen, { "data-hue": "teal" });
}

/** @type {(title: Child, ...content: Child[]) => HTMLElement} */
export const card = (title, ...content) =>
  h("section", { class: "card stack" }, h("h2", {}, title), ...content);

/** Someone else's text, which must not turn the text around it. @type {(text: string, lang?: string | null) => HTMLElement} */
export const foreign = (text, lang) => h("bdi", { lang }, text);

/** What a teacher should know of links and codes. */
export async function smallPrint() {
  /** @type {string[]} */
  const sentences = await rust("small_print");
  const guide = h("a", { href: "#homework-guide" }, "Read the guide");
  return h("p", { class: "muted" }, sentences.join(" "), " ", guide);
}

/** A place for a refusal, and a way to try something that may bring one. */
export function problemBox() {
  const element = h("p", { class: "problem", role: "alert" });
  /** @param {() => unknown} work */
  async function attempt(work) {
    fill(element);
    try {
      await work();
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      fill(element, cause.message);
    }
  }
  return { element, attempt };
}

/** A form that never leaves the page. @type {(submit: () => unknown, ...content: Child[]) => HTMLFormElement} */
export function form(submit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "stack", onsubmit }, ...content);
}

/** @type {(label: string, look?: string) => HTMLElement} */
export const submitButton = (label, look = "primary") =>
  h("button", { class: `button ${look}` }, label);

/** @type {(legend: Child, ...content: Child[]) => HTMLElement} */
export const group = (legend, ...content) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, ...content));
