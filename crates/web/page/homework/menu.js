// The homework menu: for teachers, and for pupils who have lost their link or their code.

/** @import { Screen } from "../kit/address.js" */
/** @import { LinkCard } from "../kit/parts.js" */
/** @import { PupilStanding } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { fill, h, muted, userText } from "../kit/dom.js";
import { field, fieldRow, form, problemBox } from "../kit/forms.js";
import { card, linkCard, smallButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { homeworkScreen, smallPrint } from "./parts.js";
import { pupilScreen, resumeAs } from "./pupil.js";

/** @type {LinkCard[]} */
const TEACHER_LINKS = [
  ["#set-homework", t.page_homework_set(), t.page_homework_set_about(), "share", "teal"],
  ["#results", t.page_homework_results(), t.page_homework_results_about(), "chart", "plum"],
  ["#paper", t.page_homework_paper(), t.page_homework_paper_about(), "print", "gold"],
  ["#homework-guide", t.page_homework_guide(), t.page_homework_guide_about(), "help", "blue"],
];

/** With a homework in its address, it is that homework. @type {Screen} */
export async function homework(visit) {
  if (visit.query) return pupilScreen(visit);
  return homeworkScreen(
    t.page_homework_title(),
    "#",
    h("h2", {}, t.page_homework_for_teachers()),
    h("ul", { class: "link-cards pairs" }, TEACHER_LINKS.map(linkCard)),
    smallPrint(),
    card(t.page_homework_for_pupils(), linkForm(), nameForm()),
  );
}

function linkForm() {
  const [link, problem] = [field({ placeholder: t.page_homework_link_example() }), problemBox()];
  const open = async () =>
    go(`#homework?${(await rust("OpenHomework", { link: link.value })).packed}`);
  const row = fieldRow(t.page_homework_link(), link, t.page_homework_open(), "");
  return form(() => problem.attempt(open), row, problem.element);
}

function nameForm() {
  const [name, problem] = [field({ placeholder: t.homework_name_prompt() }), problemBox()];
  const found = h("ul", { class: "stack", "aria-live": "polite" });
  async function find() {
    const pupil = name.value;
    const begun = await rust("PupilHomeworks", { pupil, is_trial: false, request: {} });
    const rows = begun.map((each) => begunRow(each, pupil));
    fill(found, rows.length > 0 ? rows : h("li", {}, t.page_homework_none_begun()));
  }
  const row = fieldRow(t.page_homework_begun(), name, t.page_homework_find(), "");
  return form(() => problem.attempt(find), row, problem.element, found);
}

/** @type {(begun: PupilStanding, pupil: string) => HTMLElement} */
function begunRow({ title, packed, progress, goes }, pupil) {
  const words = h("div", {}, h("b", {}, userText(title)), muted(progress ?? goes[0]?.summary));
  const label = progress ? t.page_homework_go_on() : t.page_homework_show_code();
  const resume = smallButton(label, () => resumeAs(pupil, packed));
  return h("li", { class: "beside" }, words, resume);
}
