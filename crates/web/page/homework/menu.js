// The homework menu: for teachers, and for pupils who have lost their link or their code.

/** @import { Screen } from "../kit/address.js" */
/** @import { LinkCard } from "../kit/widgets.js" */
/** @import { Entrance, PupilStanding } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { div, fill, h, muted, userText } from "../kit/dom.js";
import { field, fieldRow, form, problemBox } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { card, linkCards, smallButton } from "../kit/widgets.js";
import { advice, homeworkScreen } from "./common.js";
import { entranceForm, expect } from "./entrance.js";
import { pupilScreen } from "./pupil.js";

/** @type {LinkCard[]} */
const TEACHER_LINKS = [
  ["#set-homework", t.page_homework_set(), t.page_homework_set_about(), "share", "teal"],
  ["#results", t.page_homework_results(), t.page_homework_results_about(), "chart", "plum"],
  ["#paper", t.page_homework_paper(), t.page_homework_paper_about(), "print", "gold"],
  ["#homework-guide", t.page_homework_guide(), t.page_homework_guide_about(), "help", "blue"],
];

/** With a homework in its address, it is that homework. @type {Screen} */
export async function homework(visit) {
  if (visit.query || visit.name !== "homework" || location.hash.endsWith("?"))
    return pupilScreen(visit);
  const teachers = [h("h2", {}, t.page_homework_for_teachers()), linkCards(TEACHER_LINKS, "pairs")];
  // Whoever arrives here from outside may have followed a link that was cut at its `?`.
  const cut = visit.isFirst && advice(t.page_homework_maybe_cut());
  const pupils = card(t.page_homework_for_pupils(), cut, linkForm(), nameForm());
  const content = cut ? [pupils, teachers] : [teachers, pupils];
  return homeworkScreen(t.page_homework_title(), "#", ...content);
}

function linkForm() {
  const [link, problem] = [field({ placeholder: t.page_homework_link_example() }), problemBox()];
  const open = async () =>
    go(`#homework?${(await rust("OpenHomework", { link: link.value })).packed}`);
  const row = fieldRow(t.page_homework_link(), link, t.page_homework_open(), "");
  return form(() => problem.attempt(open), row, problem.element);
}

function nameForm() {
  const found = h("ul", { class: "stack", "aria-live": "polite" });
  /** @param {Entrance} pupil */
  async function find(pupil) {
    const begun = await rust("PupilHomeworks", {
      pupil: pupil.player,
      is_trial: false,
      request: {},
    });
    const rows = begun.map((each) => begunRow(each, pupil));
    fill(found, rows.length > 0 ? rows : h("li", {}, t.page_homework_none_begun()));
  }
  const purpose = { label: t.page_homework_begun(), submit: t.page_homework_find() };
  return div("stack", entranceForm(purpose, find), found);
}

/** @type {(begun: PupilStanding, pupil: Entrance) => HTMLElement} */
function begunRow({ title, packed, progress, goes }, pupil) {
  const words = h("div", {}, h("b", {}, userText(title)), muted(progress ?? goes[0]?.summary));
  const label = progress ? t.page_homework_go_on() : t.page_homework_show_code();
  const resume = smallButton(label, () => {
    expect(pupil);
    go(`#homework?${packed}`);
  });
  return h("li", { class: "beside" }, words, resume);
}
