// The dialogs of a class: its register, and one pupil.

/** @import { MarkbookContents } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { confirmed, showDialog } from "../kit/dialog.js";
import { div, h, muted, userText } from "../kit/dom.js";
import { draftOf } from "../kit/draft.js";
import {
  field,
  fieldRow,
  form,
  labelled,
  options,
  problemBox,
  select,
  submitButton,
} from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { button, smallButton, table } from "../kit/widgets.js";

/**
 * @param {Pick<MarkbookContents, "class" | "register">} book a new class has no name
 * @param {(name: string) => unknown} changed
 * @param {AbortSignal} signal of the screen
 */
export function editRegister({ class: was, register }, changed, signal) {
  /** @type {ReturnType<typeof draftOf<string>>} */
  const draft = draftOf(`register ${was}`, signal);
  const name = field({ value: was || t.page_homework_class_example() });
  /** @type {HTMLTextAreaElement} */
  const names = h("textarea", {
    rows: 8,
    spellcheck: "false",
    dir: "auto",
    oninput: () => draft.write(names.value),
  });
  names.value = draft.read() ?? register.join("\n");
  const problem = problemBox();

  async function keep() {
    const kept = await rust("KeepClass", { class: was, name: name.value, register: names.value });
    draft.write(undefined);
    dialog.close();
    await changed(kept);
  }

  async function remove() {
    const question = t.page_homework_delete_question({ title: was });
    if (!(await confirmed(question, t.page_homework_delete_class_detail(), t.page_lists_delete())))
      return;
    await rust("DeleteResults", { class: was, homework: null });
    dialog.close();
    await changed("");
  }

  const bin = was && button(t.page_homework_delete_class(), remove, { icon: "bin" });
  const dialog = showDialog(
    t.page_homework_register(),
    form(
      () => problem.attempt(keep),
      labelled(t.page_homework_class(), name),
      labelled(t.page_homework_names(), names),
      muted(t.page_homework_register_about()),
      problem.element,
      div("row", submitButton(t.page_homework_save()), bin),
    ),
  );
}

/** @type {(book: MarkbookContents, pupil: string, changed: () => unknown) => Promise<void>} */
export async function showPupil({ class: name, term }, pupil, changed) {
  const report = await rust("ShowPupil", { class: name, pupil });
  if (!report) return;
  const { about, homeworks, words, senders } = report;
  /** @param {Promise<unknown>} change */
  async function finish(change) {
    dialog.close();
    await change;
    await changed();
  }
  const misses = words.map(({ word, times, typed }) => [
    h("b", {}, userText(word)),
    times,
    userText(typed.join(t.report_separator())),
  ]);
  const scores = homeworks.map(([title, goes]) => [
    userText(title),
    goes.join(t.report_separator()) || t.page_homework_missing(),
  ]);
  const others = term.pupils.map((row) => row.pupil).filter((other) => other !== pupil);
  const other = select({ required: true }, [["", t.page_homework_choose()]]);
  other.append(...options(others.map((each) => [each, each])));
  const join = () => finish(rust("JoinPupils", { class: name, pupil, other: other.value }));
  const parts = senders.map(({ name: given, tag, about }) => {
    const part = () => finish(rust("PartPupil", { class: name, name: given, tag }));
    return h(
      "li",
      { class: "beside" },
      h("span", {}, about),
      smallButton(t.page_homework_part(), part),
    );
  });
  const headings = [t.page_lists_word(), t.page_homework_times_missed(), t.page_homework_typed()];
  const dialog = showDialog(
    pupil,
    h("p", {}, about),
    misses.length > 0 && table(t.page_homework_most_missed(), headings, misses),
    scores.length > 0 &&
      table(
        t.page_homework_results(),
        [t.page_homework_title(), t.page_homework_score_heading()],
        scores,
      ),
    senders.length > 0 &&
      others.length > 0 &&
      form(join, fieldRow(t.page_homework_same_as(), other, t.page_homework_join(), "")),
    parts.length > 1 && h("ul", { class: "stack" }, parts),
  );
}
