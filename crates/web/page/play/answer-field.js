// The answer field. It has the focus even where a key plays at once, as dead keys and input methods need one.

import { fill, h, set } from "../kit/dom.js";
import { field } from "../kit/forms.js";

/**
 * @typedef {object} FieldOptions
 * @property {string} label
 * @property {string} submit the label of its button
 * @property {boolean} [instant] one letter is sent without Enter
 * @property {boolean} [secret]
 * @property {boolean} [hasKeys] a phone need not bring up its keyboard
 * @property {boolean} [optional] a phone need not show the field
 * @property {string} [command] goes before what is typed
 */

const touch = matchMedia("(pointer: coarse)");

/** @param {(line: string) => void} send */
export function makeAnswerField(send) {
  /** @type {FieldOptions} */
  let current = { label: "", submit: "" };
  const input = field({ enterkeyhint: "go" });
  const submit = h("button", { class: "button primary" });
  const form = h("form", { class: "answer-field" }, input, submit);

  /** @param {string} line */
  function take(line) {
    input.value = "";
    send(line);
  }

  function takeKey() {
    const key = input.value.normalize();
    // More than a letter is a command, or was pasted: either waits for Enter.
    if (!current.instant || [...key].length !== 1 || key === "/") return;
    if (key.trim()) take("?؟".includes(key) ? "/hint" : key);
    else input.value = "";
  }

  input.addEventListener("input", (event) => event.isComposing || takeKey());
  input.addEventListener("compositionend", takeKey);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value || !current.instant) take((current.command ?? "") + input.value);
  };

  /** @param {FieldOptions} next */
  function ask(next) {
    if (next.secret !== current.secret || next.command !== current.command) input.value = "";
    current = next;
    const { label, instant, secret, optional } = next;
    const inputmode = next.hasKeys && touch.matches ? "none" : "text";
    const wasOther = input.inputMode !== inputmode;
    // Only a password is kept from a keyboard's suggestions, and from a screen reader's voice.
    const type = secret ? "password" : "text";
    set(input, { "aria-label": label, placeholder: label, inputmode, type });
    // A phone looks at `inputmode` only when the focus arrives.
    if (wasOther && document.activeElement === input) {
      input.blur();
      input.focus({ preventScroll: true });
    }
    set(form, { "data-instant": instant, "data-optional": optional });
    fill(submit, next.submit);
  }

  return { form, input, ask };
}
