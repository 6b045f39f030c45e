// Dialogs, which rise from the bottom of a phone.

/** @import { Child } from "./dom.js" */
import { t } from "../generated/messages.js";
import { byId, div, h, namedGroup, set } from "./dom.js";
import { button, iconButton } from "./widgets.js";

/** For so long a new dialog takes no tap, which would be the second of a double one. */
const SETTLING_MS = 350;

/**
 * A dialog adds an entry to the history, so that Back has it to close. The entry outlives the
 * dialog, since taking it away would race with a link. This is its address while we are on it.
 * @type {string | undefined}
 */
let covering = history.state?.layer === "dialog" ? location.hash : undefined;

function cover() {
  if (history.state?.layer === "dialog") return;
  history.replaceState({ ...history.state, layer: "screen" }, "");
  history.pushState({ ...history.state, layer: "dialog" }, "");
  covering = location.hash;
}

addEventListener("popstate", ({ state }) => {
  const isUncovered = covering === location.hash && state?.layer === "screen";
  covering = state?.layer === "dialog" ? location.hash : undefined;
  if (!isUncovered) return;
  const [top, below] = [...document.querySelectorAll("dialog")].reverse();
  if (top) top.close();
  else history.back();
  if (below) cover();
});

/**
 * Opens a dialog. Esc, Back, its button and a tap outside close it, as does a change of screen.
 * @param {string} title
 * @param {...Child} content
 */
export function showDialog(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: "dialog settling",
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && !dialog.matches(".settling") && close(),
    },
    div("top", h("h2", {}, title), iconButton("close", t.page_home_close(), close)),
    set(namedGroup("stack", title, ...content), { tabindex: 0 }),
    h("div", { class: "notices", role: "status" }),
  );
  (byId("app").firstElementChild ?? byId("app")).append(dialog);
  dialog.showModal();
  setTimeout(() => dialog.classList.remove("settling"), SETTLING_MS);
  cover();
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
