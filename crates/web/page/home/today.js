// Today's puzzles: how each stands, the streak, and the card for the whole day.

/** @import { Visit } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Card } from "../play/turn.js" */
import { t } from "../generated/messages.js";
import { addressOf } from "../kit/address.js";
import { showDialog } from "../kit/dialog.js";
import { div, fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { button, linkButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { resultCard } from "../play/ending.js";
import { hueOf } from "./faces.js";

/**
 * @typedef {{ game: string, flags: string[], title: string }} Puzzle
 * @typedef {{ puzzle: Puzzle, standing: string, said: string }} Standing
 * @typedef {{ puzzles: Standing[], next: number | null, outlook: string, card: Card | null }} Today
 */

/** @type {Record<string, IconName>} */
const MARKS = { "to-play": "play", "under-way": "dots", won: "tick", lost: "close" };
const REFRESH_MS = 20_000;

/** The home screen's section, which keeps up with the clock and with other tabs. @param {Visit} visit */
export async function todaysPuzzles({ signal }) {
  const [puzzles, outlook] = [h("ul", { class: "puzzles" }), h("p", { class: "muted" })];
  const card = h("div");
  let drawn = "";

  async function draw() {
    /** @type {Today} */
    const today = await rust("today");
    fill(outlook, today.outlook);
    const facts = JSON.stringify([today.puzzles, today.card]);
    if (facts === drawn) return;
    drawn = facts;
    fill(puzzles, today.puzzles.map(puzzleLink));
    fill(card, today.card && dayButton(today.card, "small"));
  }

  await draw();
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : draw()), REFRESH_MS);
  document.addEventListener("visibilitychange", draw, { signal });
  return h(
    "section",
    { class: "card stack today" },
    div("row apart", h("h2", {}, t.page_home_today()), card),
    puzzles,
    outlook,
  );
}

/** @param {Standing} standing */
function puzzleLink({ puzzle: { game, flags, title }, standing, said }) {
  const link = h(
    "a",
    { href: addressOf(game, flags), "data-state": standing },
    h("span", { class: "badge" }, icon(MARKS[standing])),
    h("b", {}, title),
    " ",
    h("small", {}, said),
  );
  return h("li", { "data-hue": hueOf(game, flags) }, link);
}

/** @type {(card: Card, look: string) => HTMLElement} */
const dayButton = (card, look) =>
  button(t.page_home_your_day(), () => showDialog(t.page_home_your_day(), resultCard(card)), {
    look,
    icon: "share",
  });

/** The puzzle that an address starts. @param {Visit} visit */
export async function puzzleAt({ name, flags }) {
  /** @type {Today} */
  const { puzzles } = await rust("today");
  const isMeant = (/** @type {Puzzle} */ puzzle) =>
    puzzle.game === name && puzzle.flags.every((flag) => flags.includes(flag));
  return puzzles.map(({ puzzle }) => puzzle).findLast(isMeant);
}

/** What the end of a daily puzzle offers: the next, or when none is left, the day's card. */
export async function afterDaily() {
  /** @type {Today} */
  const { puzzles, next, card } = await rust("today");
  if (next === null) return card && dayButton(card, "primary");
  const open = puzzles[next].puzzle;
  const href = addressOf(open.game, open.flags);
  return linkButton([t.page_home_next_puzzle({ title: open.title }), icon("next")], href, {
    look: "primary",
  });
}
