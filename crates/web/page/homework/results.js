// Getting homework back: codes come in, and a class has its term and a report on each homework.

/** @import { Screen } from "../kit/address.js" */
/** @import { AddedResults, HomeworkCard, MarkbookContents } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { confirmed } from "../kit/dialog.js";
import { div, fill, h, set, userText } from "../kit/dom.js";
import { tabValue } from "../kit/draft.js";
import { download } from "../kit/files.js";
import { chip } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { card, folded, plainButton, smallButton, smallLink } from "../kit/widgets.js";
import { editRegister, showPupil } from "./class.js";
import { homeworkScreen } from "./common.js";
import { inbox, sendOn } from "./inbox.js";
import { marksheet } from "./marksheet.js";
import { termGrid } from "./term.js";

/** @type {ReturnType<typeof tabValue<string>>} */
const chosenClass = tabValue("class");

/** Its address may hold results to add. @type {Screen} */
export async function results({ query, signal }) {
  const reports = div("stack reports");
  const codes = inbox(showAdded);
  /** @type {MarkbookContents} */
  let book;
  /** @type {number[]} */
  let open = [];

  /** @param {AddedResults} added */
  function showAdded({ homeworks, class: name }) {
    open = homeworks.slice(0, 3);
    return draw(name ?? undefined);
  }

  async function draw(name = chosenClass.read() ?? "") {
    book = await rust("ShowResults", { class: name, open });
    chosenClass.write(book.class);
    fill(
      reports,
      classRow(),
      book.term.homeworks.length > 1 && termCard(),
      book.homeworks.map(reportCard),
    );
  }

  function classRow() {
    const { class: name, classes, term } = book;
    const chips = classes.map((each) => {
      const choice = { type: "radio", name: "class", checked: each === name };
      const label = each ? userText(each) : t.page_homework_no_class();
      return chip(label, { ...choice, onchange: () => draw(each) });
    });
    const add = () => editRegister({ class: "", register: [] }, draw, signal);
    return div(
      "row",
      classes.some(Boolean) && chips,
      name &&
        smallButton(t.page_homework_register(), () => editRegister(book, draw, signal), "edit"),
      smallButton(t.page_homework_add_class(), add, "plus"),
      term.homeworks.length > 0 &&
        smallButton(t.page_homework_send_on(), () => sendOn(name), "share"),
    );
  }

  /** @param {string} pupil */
  const pupilButton = (pupil) =>
    plainButton("pupil", () => showPupil(book, pupil, draw), userText(pupil));

  /** @type {(label: string, homework: number | null) => HTMLElement} */
  function againButton(label, homework) {
    async function setAgain() {
      const packed = await rust("SetAgain", { class: book.class, homework });
      if (packed) go(`#send-homework?${packed}`);
    }
    return smallButton(label, setAgain, "again");
  }

  /** @type {(label: string, title: string, csv: () => Promise<string>) => HTMLElement} */
  const csvButton = (label, title, csv) =>
    smallButton(label, async () => download(`${title}.csv`, await csv(), "text/csv"), "save");

  function termCard() {
    const { class: name, term, homeworks } = book;
    const all = () => rust("ResultsCsv", { class: name, homework: null });
    return card(
      t.page_homework_term(),
      termGrid(term, pupilButton),
      div(
        "row",
        homeworks.some((each) => each.has_misses) &&
          againButton(t.page_homework_set_revision(), null),
        csvButton(t.page_homework_save_term_csv(), name || t.page_homework_term(), () =>
          rust("TermCsv", { class: name }),
        ),
        csvButton(t.page_homework_save_all_csv(), t.page_homework_results(), all),
      ),
    );
  }

  /** @param {HomeworkCard} homework */
  function reportCard({ id, title, about, packed, has_misses }) {
    const [inside, which] = [div("stack"), { class: book.class, homework: id }];
    async function remove() {
      const question = t.page_homework_delete_question({ title });
      if (!(await confirmed(question, t.page_homework_delete_detail(), t.page_lists_delete())))
        return;
      await rust("DeleteResults", which);
      codes.say(t.page_homework_deleted({ title }));
      await draw();
    }
    /** @param {MarkbookContents["sheets"][0] | null} sheet */
    const fillIn = (sheet) =>
      fill(
        inside,
        ...(sheet ? marksheet(sheet, pupilButton) : []),
        div(
          "row",
          has_misses && againButton(t.page_homework_set_missed(), id),
          sheet && csvButton(t.page_homework_save_csv(), title, () => rust("ResultsCsv", which)),
          packed && smallLink(t.page_homework_send_again(), `#send-homework?${packed}`, "share"),
          smallButton(t.page_lists_delete(), remove, "bin"),
        ),
      );
    async function ontoggle() {
      open = [...open.filter((other) => other !== id), ...(details.open ? [id] : [])];
      if (!inside.firstChild) fillIn(await rust("ShowMarks", which));
    }
    const sheet = book.sheets.find((each) => each.id === id);
    if (sheet) fillIn(sheet);
    const heading = [h("h2", {}, userText(title)), h("span", { class: "muted" }, about)];
    const details = set(folded(heading, inside), { class: "card", open: Boolean(sheet), ontoggle });
    return details;
  }

  if (query) await codes.addLink(query);
  else await draw();
  // The address bar keeps no pupil's result, and a reload adds nothing again.
  if (query && !signal.aborted) history.replaceState(null, "", "#results");
  const content = query ? [codes.news, reports, codes.form] : [codes.form, codes.news, reports];
  const screen = homeworkScreen(t.page_homework_results(), "#homework", ...content);
  screen.classList.add("wide");
  return codes.takesDrops(screen);
}
