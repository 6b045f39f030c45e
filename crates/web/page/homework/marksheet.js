// One homework's report: the grid of pupils and words, and the words that were missed.

/** @import { Marksheet, MissCell, ResultRow, WordRow } from "../generated/api.js" */
/** @import { Child } from "../kit/dom.js" */
import { t } from "../generated/messages.js";
import { div, h, muted, srOnly, userText } from "../kit/dom.js";
import { copy } from "../kit/files.js";
import { withElements } from "../kit/language.js";
import { smallButton, tableFrame } from "../kit/parts.js";

/** A browser lays out about this many cells without a wait. */
const CELLS_AT_ONCE = 6000;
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
function grid({ label, words, goes }, pupilButton) {
  /** @param {ResultRow} go */
  const row = ({ pupil, go, date, right, total, misses }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row", title: pupil },
        h("div", {}, pupilButton(pupil), " ", h("small", {}, go)),
      ),
      h("td", {}, t.report_grid_score({ right, total })),
      words.map(({ index }) => cell(misses[index])),
      h("td", { class: "muted" }, date),
    );
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  const columns = words.map(({ word }) =>
    h("th", { scope: "col", class: "upright", title: word }, userText(word)),
  );
  const body = h("tbody");
  const more = smallButton(t.page_homework_more_pupils(), extend);
  function extend() {
    body.append(
      ...goes
        .slice(body.rows.length)
        .slice(0, Math.ceil(CELLS_AT_ONCE / words.length))
        .map(row),
    );
    more.hidden = body.rows.length === goes.length;
  }
  extend();
  const [pupil, score, date] = [
    t.page_homework_pupil(),
    t.page_homework_score_heading(),
    t.page_homework_date(),
  ].map(heading);
  const head = h("thead", {}, h("tr", {}, pupil, score, columns, date));
  const whole = tableFrame(t.page_homework_marks_table({ title: label }), head, body);
  whole.classList.add("marks");
  return [whole, div("row apart", muted(t.page_homework_marks_legend()), more)];
}

/** @param {MissCell} [miss] */
function cell(miss) {
  const mark = miss ? (miss.near ? "nearly" : "wrong") : "right";
  const told = miss?.typed
    ? t.page_homework_mark_typed({ mark, typed: miss.typed })
    : t.page_homework_mark({ mark });
  const sign = h("span", { "aria-hidden": true }, SIGNS[mark]);
  return h("td", { class: mark, title: miss && told }, sign, srOnly(told));
}

/** @param {WordRow} word */
function missedWord({ word, share, tally, typed }) {
  const answers = typed
    .slice(0, MOST_ANSWERS)
    .map(([text, count]) =>
      h(
        "span",
        { class: "typed" },
        withElements(t.page_homework_typed_times, { typed: userText(text), count }),
      ),
    );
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
