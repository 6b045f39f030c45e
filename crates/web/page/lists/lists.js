// The word lists that are kept.

/** @import { ListSummary } from "../generated/api.js" */
/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { addressOf, go, restart, setting } from "../kit/address.js";
import { confirmed } from "../kit/dialog.js";
import { div, h, muted, userText } from "../kit/dom.js";
import { group } from "../kit/forms.js";
import { joined } from "../kit/language.js";
import { rust } from "../kit/rust.js";
import { column, iconButton, linkButton, smallLink } from "../kit/widgets.js";
import { listEditor } from "./editor.js";

/** @type {Screen} */
export async function lists(visit) {
  const kept = await rust("KeptLists", { with_sizes: true });
  if (kept.length === 0 && !visit.signal.aborted) {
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

/** @param {ListSummary} list */
function listCard({ id, name, size, sections }) {
  const settings = [setting("list", id)];
  async function remove() {
    const question = t.page_lists_delete_question({ name });
    if (!(await confirmed(question, t.page_lists_delete_detail(), t.page_lists_delete()))) return;
    await rust("DeleteList", { id });
    restart();
  }
  const unit = (/** @type {string} */ section) =>
    linkButton(userText(section), addressOf("study", [...settings, setting("section", section)]), {
      look: "small unit",
    });
  return h(
    "li",
    { class: "card stack" },
    div(
      "beside",
      h("div", {}, h("h2", {}, userText(name)), muted(joined(size, t.page_lists_facts))),
      iconButton("edit", t.page_lists_edit_named({ name }), () => go(addressOf("list", settings))),
      iconButton("bin", t.page_lists_delete_named({ name }), remove),
    ),
    div(
      "row",
      linkButton(t.page_lists_play(), addressOf("hangman", settings), { look: "small primary" }),
      smallLink(t.page_study_button(), addressOf("study", settings)),
      smallLink(t.page_lists_set_homework(), addressOf("set-homework", settings)),
      smallLink(t.page_lists_print(), addressOf("paper", settings)),
    ),
    sections.length > 0 && group(t.page_lists_study_a_unit(), sections.map(unit)),
  );
}
