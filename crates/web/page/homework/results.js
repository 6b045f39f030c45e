// Getting homework back: codes come in, and each homework has its report.

/** @import { Screen } from "../kit/address.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Results } from "./facts.js" */
import { fill, foreign, h } from "../kit/dom.js";
import { bytesOf, download, fileButton, takesDrops } from "../kit/files.js";
import { form, labelled, submitButton } from "../kit/forms.js";
import { icon } from "../kit/icons.js";
import { button } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { confirmed } from "../kit/sheet.js";
import { marksheet } from "./marksheet.js";
import { homeworkScreen, smallPrint } from "./parts.js";

/** @type {Screen} */
export async function results() {
  const text = h("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: "Whole e-mails will do, in any order",
  });
  const news = h("div", { class: "stack", role: "status" });
  const reports = h("div", { class: "stack reports" });

  /** @param {[name: string, content: Blob][]} sources */
  async function add(sources) {
    for (const [name, content] of sources)
      await rust("search_for_results", name, await bytesOf(content));
    /** @type {{ news: string, troubles: string[] }} */
    const { news: sentence, troubles } = await rust("add_results");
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
    if (await add([["the pasted text", new Blob([text.value])]])) text.value = "";
  }

  /** @type {(id: number, title: string) => Promise<void>} */
  async function remove(id, title) {
    const detail =
      "Its results go from this device too. Links and codes that were sent still work.";
    if (!(await confirmed(`Delete ${title}?`, detail, "Delete"))) return;
    await rust("delete_results", id);
    fill(news, `Deleted ${title}.`);
    await draw();
  }

  /** @type {(title: string, id?: number) => Promise<void>} */
  const saveCsv = async (title, id) =>
    download(`${title}.csv`, await rust("results_csv", id), "text/csv");

  async function draw() {
    /** @type {Results} */
    const { report, set, again } = await rust("results");
    /** @type {(packed: string | undefined, label: string, look: string) => Child} */
    const sendLink = (packed, label, look) =>
      packed &&
      h(
        "a",
        { class: `button small ${look}`, href: `#send-homework?${packed}` },
        icon("share"),
        label,
      );
    /** @type {(id: number, title: string, about: string, open: boolean, content: () => Child[]) => HTMLElement} */
    function entry(id, title, about, open, content) {
      const inside = h("div", { class: "stack" });
      const draw = () =>
        fill(
          inside,
          ...content(),
          h(
            "div",
            { class: "row" },
            sendLink(set.find((homework) => homework.id === id)?.packed, "Send it again", ""),
            button("Delete", () => remove(id, title), { look: "small", icon: "bin" }),
          ),
        );
      if (open) draw();
      const summary = h(
        "summary",
        {},
        h("h2", {}, foreign(title)),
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
      entry(sheet.id, sheet.label, sheet.about, place === 0, () => [
        h(
          "div",
          { class: "row" },
          sendLink(new Map(again).get(sheet.id), "Set the missed words", "primary"),
          button("Save as CSV", () => saveCsv(sheet.label, sheet.id), {
            look: "small",
            icon: "save",
          }),
        ),
        marksheet(sheet),
      ]),
    );
    const waiting = set
      .filter(({ id }) => report.homeworks.every((sheet) => sheet.id !== id))
      .map(({ id, title, about }) =>
        entry(id, title, `${about}. No results yet.`, false, () => []),
      );
    const all = button("Save all as CSV", () => saveCsv("Results"), { icon: "save" });
    fill(
      reports,
      marked,
      waiting.toReversed(),
      marked.length > 1 && h("div", { class: "row centred" }, all),
    );
  }

  await draw();
  const ways = h(
    "div",
    { class: "row" },
    submitButton("Add the results"),
    fileButton("Open files", addFiles, { multiple: true }),
    h("span", { class: "muted" }, "Or drop files here."),
  );
  const intake = h(
    "div",
    { class: "card stack" },
    form(addText, labelled("Paste what your pupils sent", text), ways),
    news,
  );
  const screen = homeworkScreen("Results", "#homework", intake, reports, await smallPrint());
  screen.classList.add("wide");
  return takesDrops(screen, addFiles);
}
