// One homework's report: the grid of pupils and words, and the words that were missed.

/** @import { Marksheet } from "./facts.js" */
import { foreign, h, unseen } from "../kit/dom.js";
import { button } from "../kit/parts.js";

/** A browser lays out about this many cells without a wait. */
const CELLS_AT_ONCE = 6000;
const MOST_ANSWERS = 12;
const SIGNS = { right: "✓", nearly: "~", wrong: "✕" };

/** @param {Marksheet} sheet */
export function marksheet(sheet) {
  const missed = sheet.words.filter((word) => word.missed > 0);
  return [
    h("h3", {}, "By pupil"),
    ...grid(sheet),
    h("h3", {}, "Most missed"),
    missed.length > 0
      ? h("ul", { class: "missed" }, missed.map(missedWord))
      : h("p", {}, "Nobody missed a word."),
  ];
}

/** @param {Marksheet} sheet */
function grid({ label, words, goes }) {
  /** @param {Marksheet["goes"][0]} go */
  const row = ({ pupil, go, date, right, total, misses }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row", title: pupil },
        h("div", {}, foreign(pupil), " ", h("small", {}, go)),
      ),
      h("td", {}, `${right} of ${total}`),
      words.map(({ index }) => cell(misses[index])),
      h("td", { class: "muted" }, date),
    );
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  const columns = words.map(({ word }) =>
    h("th", { scope: "col", class: "upright", title: word }, foreign(word)),
  );
  const body = h("tbody");
  const more = button("Show more pupils", extend, { look: "small" });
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
  const head = h(
    "thead",
    {},
    h("tr", {}, heading("Pupil"), heading("Score"), columns, heading("Date")),
  );
  return [
    h(
      "div",
      {
        class: "table marks",
        role: "group",
        "aria-label": `${label}, by pupil and word`,
        tabindex: 0,
      },
      h("table", {}, head, body),
    ),
    h(
      "div",
      { class: "row apart" },
      h("p", { class: "muted" }, "✓ right, ~ nearly, ✕ wrong. Only first answers count."),
      more,
    ),
  ];
}

/** @param {Marksheet["goes"][0]["misses"][0]} [miss] */
function cell(miss) {
  const kind = miss ? (miss.near ? "nearly" : "wrong") : "right";
  const told = miss?.typed ? `${kind}: ${miss.typed}` : kind;
  const sign = h("span", { "aria-hidden": true }, SIGNS[kind]);
  return h("td", { class: kind, title: miss && told }, sign, unseen(told));
}

/** @param {Marksheet["words"][0]} word */
function missedWord({ word, share, tally, typed }) {
  const answers = typed
    .slice(0, MOST_ANSWERS)
    .map(([text, times]) =>
      h("span", { class: "typed" }, foreign(text), times > 1 && ` ×${times}`),
    );
  return h(
    "li",
    {},
    h(
      "div",
      { class: "row apart" },
      h("b", {}, foreign(word)),
      h("span", { class: "muted" }, tally),
    ),
    h("div", { class: "meter", "--share": share }),
    h(
      "div",
      { class: "row" },
      answers.length > 0 && unseen("Typed:"),
      answers,
      typed.length > MOST_ANSWERS && "…",
    ),
  );
}
