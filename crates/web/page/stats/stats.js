/** @import { Screen } from "../kit/address.js" */
/** @import { CalendarDay, GameStats, PlayerStats, Statistic } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { hueOf } from "../home/faces.js";
import { div, h, muted, set, userText } from "../kit/dom.js";
import { withElements } from "../kit/language.js";
import { shownDate } from "../kit/locale.js";
import { rust } from "../kit/rust.js";
import { card, column, table } from "../kit/widgets.js";
import { toned } from "../play/lines.js";

/** @type {Screen} */
export async function stats() {
  const { player, games, players, calendar: days } = await rust("Statistics", {});
  /** @param {PlayerStats} row */
  const cells = ({ name, played, won, points }) => [userText(name), played, won, points];
  const everyone = table(
    t.page_stats_players(),
    [t.page_stats_name(), t.stats_rounds(), t.stats_wins(), t.stats_points()],
    players.map(cells),
  );
  const whose = withElements(t.page_stats_whose, { player: h("b", {}, userText(player)) });
  const change = h("a", { href: "#settings" }, t.page_stats_change_player());
  return column(
    t.page_stats_title(),
    {},
    h("p", { class: "whose muted" }, whose, " ", change),
    days && card(t.stats_calendar(), calendar(days)),
    games.map(gameCard),
    players.length > 0 && card(t.page_stats_players_here(), everyone),
  );
}

/** @param {GameStats} game */
function gameCard({ name, title, figures, histogram }) {
  /** @param {Statistic} figure */
  const figure = ({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, toned(value)));
  const play = h("a", { href: `#${name}` }, t.page_stats_play({ title }));
  const none = muted(t.stats_no_rounds_plain(), " ", play);
  const list = figures.length > 0 ? h("dl", { class: "figures" }, figures.map(figure)) : none;
  return set(card(title, list, histogram.length > 0 && chart(histogram)), {
    "data-hue": hueOf(name),
  });
}

/** @param {[string, number][]} rows */
function chart(rows) {
  const most = Math.max(...rows.map(([, wins]) => wins));
  const bars = rows.map(([guesses, wins]) => [
    h("dt", {}, guesses),
    h("dd", { "--share": wins / most, "data-none": wins === 0 }, wins),
  ]);
  const caption = h("figcaption", { class: "muted" }, t.stats_histogram());
  return h("figure", { class: "chart" }, caption, h("dl", {}, bars));
}

/** The days up to today, under their weekdays. @param {CalendarDay[]} days */
function calendar(days) {
  /** @type {(day: CalendarDay, at: number) => HTMLElement} */
  const cell = ({ date, played, won }, at) => {
    const named = shownDate(date, { day: "numeric", month: "long" });
    const label = t.page_stats_day({ date: named, played, won });
    const isFirst = at === 0 || date.endsWith("-01");
    const number = shownDate(date, { day: "numeric", month: isFirst ? "short" : undefined });
    const dots = Array.from({ length: played }, (_, dot) => h("i", { "data-won": dot < won }));
    const state = { "data-played": played > 0, "aria-current": at === days.length - 1 && "date" };
    return h(
      "div",
      { role: "img", "aria-label": label, title: label, ...state },
      number,
      h("span", {}, dots),
    );
  };
  const weekday = (/** @type {CalendarDay} */ { date }) =>
    h("b", { "aria-hidden": true }, shownDate(date, { weekday: "short" }));
  return div("calendar", days.slice(0, 7).map(weekday), days.map(cell));
}
