// The grid of pupils by homework.

/** @import { TermGrid, TermRow } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, h } from "../kit/dom.js";
import { chip } from "../kit/forms.js";
import { pupilGrid, pupilRow, signFor, uprightHeading } from "./grid.js";

/** @param {number | null | undefined} percent */
function cell(percent) {
  if (typeof percent !== "number") return h("td", {}, signFor("–", t.page_homework_missing()));
  return h("td", { class: percent >= 80 ? "right" : percent >= 50 ? "nearly" : "wrong" }, percent);
}

/** @type {(term: TermGrid, pupilButton: (pupil: string) => HTMLElement) => HTMLElement[]} */
export function termGrid({ homeworks, pupils }, pupilButton) {
  /** @param {TermRow} row */
  function row({ pupil, is_stranger, percent, percents }) {
    const cells = homeworks.map((_, place) => cell(percents[place]));
    return pupilRow(pupil, pupilButton(pupil), is_stranger && "?", cell(percent), cells);
  }
  const headings = [t.page_homework_overall(), ...homeworks].map(uprightHeading);
  const [label, legend] = [t.page_homework_term_table(), t.page_homework_term_legend()];
  const { table, footer, show } = pupilGrid({ label, legend, headings }, row);
  table.classList.add("term");
  show(pupils);

  const weakestFirst = pupils.toSorted((a, b) => (a.percent ?? -1) - (b.percent ?? -1));
  const order = chip(t.page_homework_weakest_first(), {
    type: "checkbox",
    onchange: ({ target }) => show(target.checked ? weakestFirst : pupils),
  });
  return [div("row", order), table, footer];
}
