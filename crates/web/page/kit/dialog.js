// Dialogs, which rise from the bottom of a phone.

/** @import { Child } from "./dom.js" */
import { t } from "../generated/messages.js";
import { byId, div, h } from "./dom.js";
import { button, iconButton } from "./parts.js";

/**
 * Opens a dialog. Esc, its button and a tap outside close it, as does a change of screen.
 * @param {string} title
 * @param {...Child} content
 */
export function showDialog(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: "dialog",
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && close(),
    },
    div("top", h("h2", {}, title), iconButton("close", t.page_home_close(), close)),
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
    button(t.page_home_cancel(), () => dialog.close()),
  ];
  const dialog = showDialog(question, h("p", {}, detail), div("row", buttons));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
