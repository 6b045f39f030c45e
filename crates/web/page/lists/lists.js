// The word lists that are kept.

/** @import { Screen } from "../kit/address.js" */
import { chooseOptions } from "../home/options.js";
import { addressOf, go } from "../kit/address.js";
import { foreign, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { button, column, iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { confirmed } from "../kit/sheet.js";
import { listEditor } from "./editor.js";

/** @typedef {{ name: string, flag: string, size: string, sections: number }} Kept */

/** @type {Screen} */
export async function lists(visit) {
  /** @type {Kept[]} */
  const kept = await rust("kept_lists");
  if (kept.length === 0) {
    history.replaceState(null, "", "#list");
    return listEditor(visit);
  }
  const add = h("a", { class: "button primary", href: "#list" }, icon("plus"), "Add a list");
  return column(
    "Word lists",
    {},
    h("ul", { class: "stack" }, kept.map(listCard)),
    h("div", { class: "row centred" }, add),
  );
}

/** @param {Kept} list */
function listCard({ name, flag, size, sections }) {
  async function remove() {
    const detail = "Your rounds, and the words that are due for review, are kept.";
    if (!(await confirmed(`Delete ${name}?`, detail, "Delete"))) return;
    await rust("remove_list", name);
    go(location.hash);
  }
  const chooseSections = async () => chooseOptions(await rust("game", "hangman"), [flag]);
  return h(
    "li",
    { class: "card stack kept" },
    h(
      "div",
      { class: "beside" },
      h("div", {}, h("h2", {}, foreign(name)), h("p", { class: "muted" }, size)),
      iconButton("edit", `Edit ${name}`, () => go(addressOf("list", [`--name=${name}`]))),
      iconButton("bin", `Delete ${name}`, remove),
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button small primary", href: addressOf("hangman", [flag]) }, "Play hangman"),
      h("a", { class: "button small", href: addressOf("study", [flag]) }, "Study"),
      h("a", { class: "button small", href: addressOf("set-homework", [flag]) }, "Set as homework"),
      h("a", { class: "button small", href: addressOf("paper", [flag]) }, "Print"),
      sections > 1 && button("Choose sections", chooseSections, { look: "small" }),
    ),
  );
}
