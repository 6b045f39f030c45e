// Today's puzzles: how each stands, the streak, and the card for the whole day.

/** @import { Visit } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { DailyPuzzle, Standing, View } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { addressOf, isOn } from "../kit/address.js";
import { showDialog } from "../kit/dialog.js";
import { div, fill, h, muted, refill } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { rust } from "../kit/rust.js";
import { button, folded, linkButton } from "../kit/widgets.js";
import { resultCard } from "../play/ending.js";
import { isKind } from "../play/lines.js";
import { hueOf } from "./faces.js";

/** @type {Record<Standing, IconName>} */
const MARKS = { "to-play": "play", "under-way": "dots", won: "tick", lost: "close" };
const REFRESH_MS = 20_000;

/** The home screen's section, which keeps up with the clock and with other tabs. @param {Visit} visit */
export async function todaysPuzzles({ signal }) {
  const featured = h("ul", { class: "puzzles featured" });
  const others = h("ul", { class: "puzzles" });
  const [streak, outlook, card] = [h("p", { class: "streak" }), muted(), h("div")];

  async function draw() {
    const { puzzles, wait, streak: count, card: day } = await rust("TodaysPuzzles", {});
    fill(outlook, wait);
    fill(streak, count > 0 && [icon("flame"), t.page_home_streak({ count })]);
    refill(featured, puzzles, () => puzzles.filter(([it]) => it.is_featured).map(puzzleLink));
    refill(others, puzzles, () => puzzles.filter(([it]) => !it.is_featured).map(puzzleLink));
    refill(card, day, () => dayButton(day, "small"));
  }

  await draw();
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : draw()), REFRESH_MS);
  document.addEventListener("visibilitychange", draw, { signal });
  return h(
    "section",
    { class: "card stack today" },
    div("row apart", h("h2", {}, t.page_home_today()), streak),
    featured,
    folded(t.page_home_more_puzzles(), others),
    div("row apart", outlook, card),
  );
}

/** @param {[DailyPuzzle, Standing, string]} puzzle */
function puzzleLink([{ game, settings, title, is_featured }, standing, said]) {
  const featuredAs = isOn(settings, "liar") ? t.page_home_liar_of_day() : t.page_home_word_of_day();
  const link = h(
    "a",
    { href: addressOf(game, settings), "data-state": standing },
    h("span", { class: "badge" }, icon(MARKS[standing])),
    h("b", {}, is_featured ? featuredAs : title),
    " ",
    h("small", {}, said),
  );
  return h("li", { "data-hue": hueOf(game, settings) }, link);
}

/** @type {(card: View | null, look: string) => HTMLElement | false} */
const dayButton = (card, look) =>
  isKind(card, "card") &&
  button(t.page_home_your_day(), () => showDialog(t.page_home_your_day(), resultCard(card)), {
    look,
    icon: "share",
  });

/** The puzzle that an address starts. @param {Visit} visit */
export async function puzzleAt({ name, settings }) {
  const { puzzles } = await rust("TodaysPuzzles", {});
  const isMeant = (/** @type {DailyPuzzle} */ puzzle) =>
    puzzle.game === name && puzzle.settings.every(({ option }) => isOn(settings, option));
  return puzzles.map(([puzzle]) => puzzle).findLast(isMeant);
}

/** What the end of a daily puzzle offers: the next, or when none is left, the day's card. */
export async function afterDaily() {
  const { puzzles, next, card } = await rust("TodaysPuzzles", {});
  if (next === null) return dayButton(card, "primary");
  const [open] = puzzles[next];
  const href = addressOf(open.game, open.settings);
  return linkButton([t.page_home_next_puzzle({ title: open.title }), icon("next")], href, {
    look: "primary",
  });
}
