// One homework's report: the grid of pupils and words, and the words that were missed.

/** @import { Marksheet, MissCell, ResultRow, WordRow } from "../generated/api.js" */
/** @import { Child } from "../kit/dom.js" */
import { t } from "../generated/messages.js";
import { div, h, muted, srOnly, userText } from "../kit/dom.js";
import { copy } from "../kit/files.js";
import { withElements } from "../kit/language.js";
import { columnHeading, smallButton } from "../kit/widgets.js";
import { pupilGrid, pupilRow, signFor, uprightHeading } from "./grid.js";

const MOST_ANSWERS = 12;
const SIGNS = { right: "✓", nearly: "~", wrong: "✕" };

/** @type {(sheet: Marksheet, pupilButton: (pupil: string) => HTMLElement) => Child[]} */
export function marksheet(sheet, pupilButton) {
  const { missing, reminder, strangers } = sheet;
  const missed = sheet.words.filter((word) => word.missed > 0);
  return [
    reminder && [
      h("h3", {}, t.page_homework_missing()),
      div(
        "row",
        missing.map(pupilButton),
        smallButton(t.page_homework_remind(), () => copy(reminder), "share"),
      ),
    ],
    strangers.length > 0 && [
      h("h3", {}, t.page_homework_strangers()),
      div("row", strangers.map(pupilButton), muted(t.page_homework_strangers_about())),
    ],
    h("h3", {}, t.page_homework_by_pupil()),
    ...grid(sheet, pupilButton),
    h("h3", {}, t.page_homework_most_missed()),
    missed.length > 0
      ? h("ul", { class: "missed" }, missed.map(missedWord))
      : h("p", {}, t.page_homework_none_missed()),
  ];
}

/** @type {typeof marksheet} */
function grid({ label: title, words, goes }, pupilButton) {
  /** @param {ResultRow} go */
  function row({ pupil, go, date, right, total, misses }) {
    const score = h("td", {}, t.report_grid_score({ right, total }));
    const cells = words.map(({ index }) => cell(misses[index]));
    return pupilRow(pupil, pupilButton(pupil), go, score, cells, h("td", { class: "muted" }, date));
  }
  const headings = [
    columnHeading(t.page_homework_score_heading()),
    ...words.map(({ word }) => uprightHeading(word)),
    columnHeading(t.page_homework_date()),
  ];
  const [label, legend] = [t.page_homework_marks_table({ title }), t.page_homework_marks_legend()];
  const { table, footer, show } = pupilGrid({ label, legend, headings }, row);
  show(goes);
  return [table, footer];
}

/** @param {MissCell} [miss] */
function cell(miss) {
  const mark = miss ? (miss.near ? "nearly" : "wrong") : "right";
  const told = miss?.typed
    ? t.page_homework_mark_typed({ mark, typed: miss.typed })
    : t.page_homework_mark({ mark });
  return h("td", { class: mark, title: miss && told }, signFor(SIGNS[mark], told));
}

/** @param {WordRow} word */
function missedWord({ word, share, tally, typed }) {
  const answers = typed.slice(0, MOST_ANSWERS).map(([text, count]) => {
    const words = withElements(t.page_homework_typed_times, { typed: userText(text), count });
    return h("span", { class: "typed" }, words);
  });
  return h(
    "li",
    {},
    div("row apart", h("b", {}, userText(word)), h("span", { class: "muted" }, tally)),
    h("div", { class: "meter", "--share": share }),
    div(
      "row",
      answers.length > 0 && srOnly(t.page_homework_typed()),
      answers,
      typed.length > MOST_ANSWERS && "…",
    ),
  );
}
