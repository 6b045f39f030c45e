// Dialogs, which rise from the bottom of a phone.

/** @import { Child } from "./dom.js" */
import { byId, h } from "./dom.js";
import { button, iconButton } from "./parts.js";

/**
 * Opens a dialog. Esc, its button and a tap outside close it, as does a change of screen.
 * @param {string} title
 * @param {...Child} content
 */
export function sheet(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: "sheet",
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && close(),
    },
    h("div", { class: "top" }, h("h2", {}, title), iconButton("close", "Close", close)),
    h("div", { class: "stack", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  (byId("app").firstElementChild ?? byId("app")).append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const buttons = [
    button(yes, () => dialog.close("yes"), { look: "primary" }),
    button("Cancel", () => dialog.close()),
  ];
  const dialog = sheet(question, h("p", {}, detail), h("div", { class: "row" }, buttons));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
