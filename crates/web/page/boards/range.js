// The board of the letter and number games: the secret between its bounds, the guesses, and what is left.

/** @import { RangeAnswer, RangeBar, RangeTurn, Turn, Views } from "../generated/api.js" */
/** @import { BoardMaker, ControlOptions } from "../play/board.js" */
/** @import { IconName } from "../kit/icons.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, namedGroup, refill, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { plainButton } from "../kit/widgets.js";
import { isKind, toned } from "../play/lines.js";
import { keyboard } from "./keyboard.js";

/** @type {Record<RangeAnswer, IconName>} */
const ANSWER_ICONS = { right: "tick", low: "right", high: "left", wrong: "close" };
/** With more tries than this, only the latest guesses and a count are shown. */
const MOST_SLOTS = 20;
/** A wider range is a bar, and its guesses are typed. */
const MOST_KEYS = 30;

/** @type {BoardMaker} */
export function rangeBoard(send, field) {
  const last = div("last");
  const hero = h("div", { class: "hero", "aria-hidden": true });
  const turns = h("ol", { class: "turns", "aria-label": t.page_play_guesses() });
  const facts = h("p", { class: "facts" });
  const track = rangeBar();
  const stage = div("range", last, hero, track.element, turns, facts);
  const cells = keyboard(send);
  const pad = numberPad(field);
  const keys = h("div", {}, cells.element, pad);

  /** @type {(view: Views["range"], turn: Turn) => ControlOptions} */
  function draw(view, turn) {
    const { noun, secret, asked, tries_left: left } = view;
    const values = view.cells && view.cells.length <= MOST_KEYS ? view.cells : [];
    const isAnswering = Boolean(turn.question?.prompt.answers.length);
    const hasBar = values.length === 0;
    const finished = isKind(turn.finished, "range") && turn.finished;
    if (finished || view.turns.length > 0) fill(last, !secret && finished && lastRound(finished));

    const shown = [view.turns, view.tries, secret, asked, view.bar];
    refill(hero, shown, () => between(view));
    refill(turns, shown, () => slots(view));
    set(stage, { "data-outcome": view.outcome, "data-wide": hasBar || view.tries > 7 });
    set(track.element, { hidden: !hasBar });
    if (hasBar) track.draw(view.bar);
    const count = h("b", {}, t.page_play_tries_left({ count: left }));
    fill(facts, !secret && [h("span", {}, toned(view.possible)), count]);

    cells.draw([values]);
    set(cells.element, {
      class: `cells ${values.length > 12 ? "many" : "few"}`,
      inert: isAnswering,
    });
    set(pad, { hidden: !hasBar || isAnswering });
    return {
      commands: {
        continue: [t.page_play_continue(), "next"],
        new: [t.page_play_new_secret({ kind: noun }), "again"],
      },
      instant: view.is_one_key && !isAnswering,
      hasKeys: true,
      submit: isAnswering ? t.page_play_ok() : t.page_play_guess(),
    };
  }

  return { stage, keys, draw };
}

/** The secret's tile, with the least and the greatest that it can be. @param {Views["range"]} view */
function between({ bar, secret, asked, turns }) {
  const face = secret ?? asked ?? "?";
  const kind = secret ? "found" : asked ? "asked" : "hidden";
  const tile = h("b", { class: `secret ${kind}`, "--length": face.length }, face);
  if (secret || turns.some(({ answer }) => answer === "wrong")) return h("div", {}, tile);
  const [low, high] = [bar.low, bar.high].map((end) => h("span", { class: "bound" }, end));
  return h("div", { "--bounds": bar.high.length }, low, tile, high);
}

/** @param {RangeTurn} guess */
function slot({ guess, answer, lie }) {
  const label = (lie ? t.page_play_guess_lie : t.page_play_guess_answer)({ guess, answer });
  const face = h(
    "span",
    { role: "img", "aria-label": label },
    h("b", {}, guess),
    icon(ANSWER_ICONS[answer]),
  );
  return h("li", { "data-answer": answer, "data-lie": lie && t.page_play_lie() }, face);
}

/** @param {Views["range"]} view */
function slots({ turns, tries }) {
  const spare = tries > MOST_SLOTS ? 0 : tries - turns.length;
  const empty = Array.from({ length: spare }, () => h("li", { "aria-hidden": true }));
  const used = turns.slice(-MOST_SLOTS).map(slot);
  used.at(-1)?.classList.add("latest");
  return [...used, ...empty];
}

/** @param {Views["range"]} view */
function lastRound({ turns, secret, outcome, noun: kind }) {
  const missed = secret
    ? t.page_play_last_secret({ kind, secret })
    : t.page_play_last_none({ kind });
  const verdict = outcome === "won" ? t.page_play_last_found({ kind }) : missed;
  return [h("span", {}, verdict), h("ol", { class: "turns" }, turns.slice(-6).map(slot))];
}

/** What is left of a wide range. Its runs are kept from turn to turn, so that they slide. */
function rangeBar() {
  const [track, ends] = [div("track"), div("ends")];
  /** @param {RangeBar} bar */
  function draw(bar) {
    const { first, last, is_zoomed: zoomed, runs } = bar;
    refill(track, runs.length, () => runs.map(() => h("i")));
    for (const [at, { start, end, state }] of runs.entries()) {
      const run = /** @type {HTMLElement} */ (track.children[at]);
      set(run, { "--start": start, "--end": end, "data-state": state, hidden: start === end });
    }
    const labels = [first, zoomed ? t.range_zoomed_in() : "", last];
    fill(ends, ...labels.map((text) => h("span", {}, text)));
  }
  return { element: h("div", { class: "meter", "aria-hidden": true }, track, ends), draw };
}

/** @param {HTMLInputElement} field */
function numberPad(field) {
  /** @type {(face: Node | string, edit: (text: string) => string) => HTMLElement} */
  const key = (face, edit) =>
    plainButton("key", () => Object.assign(field, { value: edit(field.value) }), face);
  const digits = [..."1234567890"].map((digit) => key(digit, (text) => text + digit));
  const erase = key(icon("erase"), (text) => text.slice(0, -1));
  set(erase, { "aria-label": t.page_play_erase() });
  return namedGroup("pad", t.page_play_number_pad(), digits, erase);
}
