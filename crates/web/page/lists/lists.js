// The word lists that are kept.

/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { chooseOptions } from "../home/options.js";
import { addressOf, go } from "../kit/address.js";
import { confirmed } from "../kit/dialog.js";
import { div, h, muted, userText } from "../kit/dom.js";
import { column, iconButton, linkButton, smallButton, smallLink } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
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
  const add = linkButton(t.page_lists_add(), "#list", { look: "primary", icon: "plus" });
  return column(
    t.page_lists_title(),
    {},
    h("ul", { class: "stack" }, kept.map(listCard)),
    div("row centred", add),
  );
}

/** @param {Kept} list */
function listCard({ name, flag, size, sections }) {
  async function remove() {
    const question = t.page_lists_delete_question({ name });
    if (!(await confirmed(question, t.page_lists_delete_detail(), t.page_lists_delete()))) return;
    await rust("remove_list", name);
    go(location.hash);
  }
  const chooseSections = async () => chooseOptions(await rust("game", "hangman"), [flag]);
  return h(
    "li",
    { class: "card stack kept" },
    div(
      "beside",
      h("div", {}, h("h2", {}, userText(name)), muted(size)),
      iconButton("edit", t.page_lists_edit_named({ name }), () =>
        go(addressOf("list", [`--name=${name}`])),
      ),
      iconButton("bin", t.page_lists_delete_named({ name }), remove),
    ),
    div(
      "row",
      linkButton(t.page_lists_play(), addressOf("hangman", [flag]), { look: "small primary" }),
      smallLink(t.page_study_button(), addressOf("study", [flag])),
      smallLink(t.page_lists_set_homework(), addressOf("set-homework", [flag])),
      smallLink(t.page_lists_print(), addressOf("paper", [flag])),
      sections > 1 && smallButton(t.page_lists_choose_sections(), chooseSections),
    ),
  );
}
