/** @import { Screen } from "../kit/address.js" */

import { hueOf } from "../home/faces.js";
import { foreign, h, set } from "../kit/dom.js";
import { card, column, table } from "../kit/parts.js";
import { rust } from "../kit/rust.js";

/**
 * @typedef {{ name: string, title: string, facts: [label: string, figure: string, rest: string][], histogram: [string, number][] }} GameStats
 * @typedef {{ name: string, played: number, won: number, points: number }} PlayerRow
 * @typedef {{ date: string, played: number, won: number }} Day
 */

/** @type {Screen} */
export async function stats() {
  /** @type {{ player: string, games: GameStats[], players: PlayerRow[], calendar?: Day[] }} */
  const { player, games, players, calendar: days } = await rust("stats");
  /** @param {PlayerRow} row */
  const cells = ({ name, played, won, points }) => [foreign(name), played, won, points];
  const everyone = table("Players", ["Name", "Rounds", "Wins", "Points"], players.map(cells));
  return column(
    "Statistics",
    {},
    h(
      "p",
      { class: "whose muted" },
      "For ",
      h("b", {}, foreign(player)),
      ". ",
      h("a", { href: "#settings" }, "Change player"),
    ),
    days && card("Daily puzzles", calendar(days)),
    games.map(gameCard),
    players.length > 0 && card("Players on this device", everyone),
  );
}

/** @param {GameStats} game */
function gameCard({ name, title, facts, histogram }) {
  /** @param {GameStats["facts"][0]} fact */
  const fact = ([label, figure, rest]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, figure), ` ${rest}`));
  const none = h(
    "p",
    { class: "muted" },
    "No rounds yet. ",
    h("a", { href: `#${name}` }, `Play ${title}`),
  );
  const figures = facts.length > 0 ? h("dl", { class: "figures" }, facts.map(fact)) : none;
  return set(card(title, figures, histogram.length > 0 && chart(histogram)), {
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
  const caption = h("figcaption", { class: "muted" }, "Wins by guesses taken");
  return h("figure", { class: "chart" }, caption, h("dl", {}, bars));
}

/** The days up to today, under their weekdays. @param {Day[]} days */
function calendar(days) {
  /** @type {(date: string, options: Intl.DateTimeFormatOptions) => string} */
  const format = (date, options) =>
    new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
  /** @type {(day: Day, at: number) => HTMLElement} */
  const cell = ({ date, played, won }, at) => {
    const said = played ? `won ${won} of ${played}` : "not played";
    const label = `${format(date, { day: "numeric", month: "long" })}: ${said}`;
    const isFirst = at === 0 || date.endsWith("-01");
    const number = format(date, { day: "numeric", month: isFirst ? "short" : undefined });
    const dots = Array.from({ length: played }, (_, dot) => h("i", { "data-won": dot < won }));
    const state = { "data-played": played > 0, "aria-current": at === days.length - 1 && "date" };
    return h(
      "div",
      { role: "img", "aria-label": label, title: label, ...state },
      number,
      h("span", {}, dots),
    );
  };
  const weekday = (/** @type {Day} */ { date }) =>
    h("b", { "aria-hidden": true }, format(date, { weekday: "short" }));
  return h("div", { class: "calendar" }, days.slice(0, 7).map(weekday), days.map(cell));
}
