// A table with a row for each pupil, which may have thousands of cells.

/** @import { Child } from "../kit/dom.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, muted, userText } from "../kit/dom.js";
import { columnHeading, smallButton, tableFrame } from "../kit/widgets.js";

/** So many cells are added in each frame, which a browser lays out without a pause. */
const CELLS_A_FRAME = 300;
/** Beyond this many, more are added only when they are asked for. */
const CELLS_AT_ONCE = 6000;

/**
 * @template Pupil
 * @param {{ label: string, legend: string, headings: HTMLElement[] }} about the headings after the first
 * @param {(pupil: Pupil) => HTMLElement} rowOf
 */
export function pupilGrid({ label, legend, headings }, rowOf) {
  const head = h("tr", {}, columnHeading(t.page_homework_pupil()), headings);
  const body = h("tbody");
  const more = smallButton(t.page_homework_more_pupils(), showMore);
  const rowsFor = (/** @type {number} */ cells) => Math.ceil(cells / head.cells.length);
  /** @type {Pupil[]} */
  let pupils = [];
  let wanted = 0;
  let frame = 0;

  function grow() {
    cancelAnimationFrame(frame);
    const end = Math.min(wanted, body.rows.length + rowsFor(CELLS_A_FRAME));
    body.append(...pupils.slice(body.rows.length, end).map(rowOf));
    if (end < wanted) frame = requestAnimationFrame(grow);
  }

  function showMore() {
    wanted = Math.min(pupils.length, wanted + rowsFor(CELLS_AT_ONCE));
    more.hidden = wanted === pupils.length;
    grow();
  }

  /** @param {Pupil[]} inOrder */
  function show(inOrder) {
    [pupils, wanted] = [inOrder, 0];
    fill(body);
    showMore();
  }

  const table = tableFrame(label, h("thead", {}, head), body);
  table.classList.add("marks");
  return { table, footer: div("row apart", muted(legend), more), show };
}

/** @type {(pupil: string, button: HTMLElement, note: string | false, ...cells: Child[]) => HTMLElement} */
export function pupilRow(pupil, button, note, ...cells) {
  const name = h("div", {}, button, note && [" ", h("small", {}, note)]);
  return h("tr", {}, h("th", { scope: "row", title: pupil }, name), ...cells);
}

/** @param {string} text */
export const uprightHeading = (text) =>
  h("th", { scope: "col", class: "upright", title: text }, userText(text));

/** A sign, and what a screen reader says in its place. @type {(sign: string, meaning: string) => HTMLElement} */
export const signFor = (sign, meaning) => h("span", { role: "img", "aria-label": meaning }, sign);
