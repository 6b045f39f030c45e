// Forms and their controls.

/** @import { Attributes, Child } from "./dom.js" */
import { div, fill, h, set } from "./dom.js";
import { icon } from "./icons.js";
import { refusalText } from "./rust.js";

/** A control under its label. @type {(label: Child, control: HTMLElement) => HTMLElement} */
export function labelled(label, control) {
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

/** A field that leaves what is typed alone. @param {Attributes} attributes */
export function field(attributes) {
  const verbatim = { autocomplete: "off", autocorrect: "off", autocapitalize: "off" };
  return h("input", { type: "text", ...verbatim, spellcheck: "false", dir: "auto", ...attributes });
}

/**
 * A radio button or a checkbox, as a chip.
 * @param {Child} label
 * @param {Attributes} attributes of the input
 */
export function chip(label, attributes) {
  return h("label", { class: "chip" }, h("input", attributes), h("span", {}, icon("tick"), label));
}

/** @param {[value: string, label: string][]} choices */
export const options = (choices) => choices.map(([value, label]) => h("option", { value }, label));

/** @type {(attributes: Attributes, choices: [value: string, label: string][]) => HTMLSelectElement} */
export const select = (attributes, choices) => h("select", attributes, options(choices));

/**
 * An element for errors, and `attempt`, which runs some work and shows its `Refusal` there.
 * While some work is under way, a second tap or Enter starts no more.
 * @param {HTMLElement} [input] the field that a refusal is about
 */
export function problemBox(input) {
  const element = h("p", { class: "problem", role: "alert" });
  let isBusy = false;
  /** @param {() => unknown} work */
  async function attempt(work) {
    if (isBusy) return;
    isBusy = true;
    fill(element);
    input?.removeAttribute("aria-invalid");
    try {
      await work();
    } catch (cause) {
      fill(element, refusalText(cause));
      if (input) set(input, { "aria-invalid": true }).focus();
    } finally {
      isBusy = false;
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

/** A field with its submit button beside it. @type {(label: string, input: HTMLElement, submit: string, look?: string) => HTMLElement} */
export const fieldRow = (label, input, submit, look) =>
  div("beside", labelled(label, input), submitButton(submit, look));

/** @type {(legend: Child, ...content: Child[]) => HTMLElement} */
export const group = (legend, ...content) =>
  h("fieldset", {}, h("legend", {}, legend), div("row", ...content));

/**
 * For work that follows every change: one run at a time, and one more if it was asked for meanwhile.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let [isBusy, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    try {
      while (isStale) {
        isStale = false;
        await work();
      }
    } finally {
      isBusy = false;
    }
  };
}
