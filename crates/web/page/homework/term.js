// The grid of pupils by homework.

/** @import { TermGrid, TermRow } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, muted, srOnly, userText } from "../kit/dom.js";
import { chip } from "../kit/forms.js";
import { smallButton, tableFrame } from "../kit/parts.js";

/** A browser lays out about this many cells without a wait. */
const CELLS_AT_ONCE = 1300;

/** @param {number | null | undefined} percent */
function cell(percent) {
  if (typeof percent !== "number")
    return h(
      "td",
      { class: "absent" },
      h("span", { "aria-hidden": true }, "–"),
      srOnly(t.page_homework_missing()),
    );
  return h(
    "td",
    { class: percent >= 80 ? "right" : percent >= 50 ? "nearly" : "wrong" },
    `${percent}`,
  );
}

/** @type {(term: TermGrid, pupilButton: (pupil: string) => HTMLElement) => HTMLElement[]} */
export function termGrid({ homeworks, pupils }, pupilButton) {
  /** @param {TermRow} row */
  const row = ({ pupil, is_stranger, percent, percents }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row", title: pupil },
        h("div", {}, pupilButton(pupil), is_stranger && h("small", {}, "?")),
      ),
      cell(percent),
      homeworks.map((_, place) => cell(percents[place])),
    );
  const body = h("tbody");
  const more = smallButton(t.page_homework_more_pupils(), extend);
  let order = pupils;
  function extend() {
    const rest = order.slice(body.rows.length);
    body.append(...rest.slice(0, Math.ceil(CELLS_AT_ONCE / (homeworks.length + 1))).map(row));
    more.hidden = body.rows.length === order.length;
  }
  function onchange() {
    const weakest = pupils.toSorted((a, b) => (a.percent ?? -1) - (b.percent ?? -1));
    order = order === pupils ? weakest : pupils;
    fill(body);
    extend();
  }
  extend();
  const upright = (/** @type {string} */ title) =>
    h("th", { scope: "col", class: "upright", title }, userText(title));
  const headings = [t.page_homework_overall(), ...homeworks].map(upright);
  const head = h("tr", {}, h("th", { scope: "col" }, t.page_homework_pupil()), headings);
  const whole = tableFrame(t.page_homework_term_table(), h("thead", {}, head), body);
  whole.classList.add("marks", "term");
  return [
    div("row", chip(t.page_homework_weakest_first(), { type: "checkbox", onchange })),
    whole,
    div("row apart", muted(t.page_homework_term_legend()), more),
  ];
}
