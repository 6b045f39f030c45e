// What is due, how each list stands, the coming week, the hardest words, and what there is to begin.

/** @import { Screen } from "../kit/address.js" */
/** @import { Census, Forecast } from "./charts.js" */
import { chooseOptions } from "../home/options.js";
import { addressOf, go } from "../kit/address.js";
import { foreign, h, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { column, iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { confirmed } from "../kit/sheet.js";
import { legend, stages, weekChart } from "./charts.js";

/**
 * As crates/study's overview gives them.
 * @typedef {Census & { sections: Census[], flags: string[] }} List
 * @typedef {{ word: string, clue: string, lang: string, story: string }} HardWord
 * @typedef {object} Progress
 * @property {number} due
 * @property {string} headline
 * @property {string} outlook
 * @property {List[]} lists
 * @property {Forecast[]} week
 * @property {HardWord[]} hardest
 * @typedef {{ name: string, about: string, flag: string }} Offer
 */

export const STUDY = { name: "study", title: "Study", start: "Start" };

/** @param {string[]} flags */
const lesson = (flags) => addressOf(STUDY.name, flags);

/** With flags, as `#progress` takes them, it is about those lists alone. @type {Screen} */
export async function desk({ flags }) {
  /** @type {[Progress, Offer[]]} */
  const [progress, offers] = await Promise.all([
    rust("study_progress", flags),
    rust("study_offers"),
  ]);
  const { lists, week, hardest } = progress;
  const unbegun = offers.filter(({ flag }) => lists.every((list) => list.flags[0] !== flag));
  const screen = column(
    STUDY.title,
    { actions: iconButton("options", "More ways to study", () => chooseOptions(STUDY, flags)) },
    today(progress, flags),
    lists.length > 0 && part("Your lists", h("ul", { class: "stack" }, lists.map(listCard))),
    week.some((day) => day.due > 0) && part("The coming week", weekChart(week)),
    hardest.length > 0 &&
      part("Hardest words", h("ul", { class: "card hardest" }, hardest.map(hardWord))),
    part("Begin a list", h("ul", { class: "offers" }, unbegun.map(offerCard), ownList())),
  );
  return set(screen, { "data-hue": "plum" });
}

/** @type {(title: string, content: HTMLElement) => HTMLElement} */
const part = (title, content) => h("section", { class: "stack" }, h("h2", {}, title), content);

/** @type {(progress: Progress, flags: string[]) => HTMLElement} */
function today({ due, headline, outlook }, flags) {
  const start = {
    class: "button primary",
    href: lesson([...flags, "--new=0"]),
    "data-first": true,
  };
  return h(
    "section",
    { class: "card beside due-now" },
    h("div", {}, h("h2", {}, headline), h("p", {}, outlook)),
    due > 0 && h("a", start, icon("play"), "Start"),
  );
}

/** @param {List} list */
function listCard(list) {
  const { name, sections, flags } = list;
  const canOpen = flags.length > 0;
  /** @param {Census} section */
  function sectionRow(section) {
    const href = lesson([...flags, `--section=${section.name}`]);
    const title = h(canOpen ? "a" : "span", { href: canOpen && href, dir: "auto" }, section.name);
    return h("li", {}, title, stages(section));
  }
  const study = { class: "button small", href: lesson(flags), "aria-label": `Study ${name}` };
  return h(
    "li",
    { class: "card stack" },
    h(
      "div",
      { class: "beside" },
      h("h3", {}, foreign(name)),
      canOpen && [
        h("a", study, "Study"),
        iconButton("options", `More ways to study ${name}`, () => chooseOptions(STUDY, flags)),
      ],
    ),
    stages(list),
    legend(list),
    sections.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "Sections"),
        h("ul", { class: "by-section" }, sections.map(sectionRow)),
      ),
  );
}

/** @param {HardWord} hard */
function hardWord({ word, clue, lang, story }) {
  async function forget() {
    const detail = "It leaves your schedule. If its list still has it, it is a new word again.";
    if (!(await confirmed(`Forget ${word}?`, detail, "Forget"))) return;
    await rust("forget_word", word, lang);
    go(location.hash);
  }
  return h(
    "li",
    { class: "beside" },
    h(
      "div",
      {},
      h("p", {}, h("b", {}, h("bdi", { lang }, word)), " ", foreign(clue)),
      h("p", { class: "muted" }, story),
    ),
    iconButton("bin", `Forget ${word}`, forget),
  );
}

/** @type {(href: string, name: string, about: string) => HTMLElement} */
const linkCard = (href, name, about) =>
  h(
    "li",
    { class: "card" },
    h("a", { href, dir: "auto" }, name),
    h("p", { class: "muted" }, about),
  );

/** @param {Offer} offer */
const offerCard = ({ name, about, flag }) => linkCard(lesson([flag]), name, about);

const ownList = () => linkCard("#list", "Add a list", "Paste your words, or open a file");
