// Getting homework back: codes come in, and each homework has its report.

/** @import { Screen } from "../kit/address.js" */
/** @import { Child } from "../kit/dom.js" */
import { t } from "../generated/messages.js";
import { confirmed } from "../kit/dialog.js";
import { div, fill, h, userText } from "../kit/dom.js";
import { bytesOf, download, fileButton, takesDrops } from "../kit/files.js";
import { form, labelled, submitButton } from "../kit/forms.js";
import { button, linkButton, smallButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { marksheet } from "./marksheet.js";
import { homeworkScreen, smallPrint } from "./parts.js";

/** @type {Screen} */
export async function results() {
  const text = h("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: t.page_homework_paste_results_example(),
  });
  const news = h("div", { class: "stack", role: "status" });
  const reports = div("stack reports");

  /** @param {[name: string, content: Blob][]} sources */
  async function add(sources) {
    for (const [name, content] of sources)
      await rust("SearchForResults", { name }, await bytesOf(content));
    const { news: sentence, troubles } = await rust("AddFoundResults", {});
    await draw();
    fill(
      news,
      h("b", {}, sentence),
      troubles.map((trouble) => h("p", { class: "problem" }, trouble)),
    );
    return troubles.length === 0;
  }

  const addFiles = (/** @type {File[]} */ files) => add(files.map((file) => [file.name, file]));

  /** A text with a damaged code stays, so that its line can be looked up. */
  async function addText() {
    if (await add([[t.page_homework_pasted_text(), new Blob([text.value])]])) text.value = "";
  }

  /** @type {(id: number, title: string) => Promise<void>} */
  async function remove(id, title) {
    const question = t.page_homework_delete_question({ title });
    if (!(await confirmed(question, t.page_homework_delete_detail(), t.page_lists_delete())))
      return;
    await rust("DeleteResults", { homework: id });
    fill(news, t.page_homework_deleted({ title }));
    await draw();
  }

  /** @type {(title: string, id?: number) => Promise<void>} */
  const saveCsv = async (title, id) =>
    download(`${title}.csv`, await rust("ResultsCsv", { homework: id ?? null }), "text/csv");

  async function draw() {
    const { report, set, again } = await rust("ShowResults", {});
    /** @type {(id: number, title: string, about: string, open: boolean, content: () => Child[]) => HTMLElement} */
    function reportCard(id, title, about, open, content) {
      const inside = div("stack");
      const packed = set.find((homework) => homework.id === id)?.packed;
      const resend = sendLink(packed, t.page_homework_send_again(), "");
      const bin = smallButton(t.page_lists_delete(), () => remove(id, title), "bin");
      const draw = () => fill(inside, ...content(), div("row", resend, bin));
      if (open) draw();
      const summary = h(
        "summary",
        {},
        h("h2", {}, userText(title)),
        h("span", { class: "muted" }, about),
      );
      return h(
        "details",
        { class: "card", open, ontoggle: () => inside.firstChild ?? draw() },
        summary,
        inside,
      );
    }
    const marked = report.homeworks.toReversed().map((sheet, place) =>
      reportCard(sheet.id, sheet.label, sheet.about, place === 0, () => [
        div(
          "row",
          sendLink(new Map(again).get(sheet.id), t.page_homework_set_missed(), "primary"),
          smallButton(t.page_homework_save_csv(), () => saveCsv(sheet.label, sheet.id), "save"),
        ),
        marksheet(sheet),
      ]),
    );
    const waiting = set
      .filter(({ id }) => report.homeworks.every((sheet) => sheet.id !== id))
      .map(({ id, title, about }) =>
        reportCard(id, title, t.page_homework_no_results({ about }), false, () => []),
      );
    const all = button(t.page_homework_save_all_csv(), () => saveCsv(t.page_homework_results()), {
      icon: "save",
    });
    fill(reports, marked, waiting.toReversed(), marked.length > 1 && div("row centred", all));
  }

  await draw();
  const ways = div(
    "row",
    submitButton(t.page_homework_add_results()),
    fileButton(t.page_homework_open_files(), addFiles, { multiple: true }),
    h("span", { class: "muted" }, t.page_homework_drop_files()),
  );
  const codeForm = div(
    "card stack",
    form(addText, labelled(t.page_homework_paste_results(), text), ways),
    news,
  );
  const screen = homeworkScreen(
    t.page_homework_results(),
    "#homework",
    codeForm,
    reports,
    smallPrint(),
  );
  screen.classList.add("wide");
  return takesDrops(screen, addFiles);
}

/** @type {(packed: string | undefined, label: string, look: string) => Child} */
const sendLink = (packed, label, look) =>
  packed && linkButton(label, `#send-homework?${packed}`, { look: `small ${look}`, icon: "share" });
