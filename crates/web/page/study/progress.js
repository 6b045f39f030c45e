// What is due, how each list stands, the coming week, the hardest words, and what there is to begin.

/** @import { Screen } from "../kit/address.js" */
/** @import { Census, Forecast } from "./charts.js" */
import { t } from "../generated/messages.js";
import { chooseOptions } from "../home/options.js";
import { addressOf, go } from "../kit/address.js";
import { confirmed } from "../kit/dialog.js";
import { div, h, muted, set, userText } from "../kit/dom.js";
import { column, folded, iconButton, linkButton, section } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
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

export const STUDY = { name: "study", title: t.page_study_title(), start: t.page_study_start() };

/** @param {string[]} flags */
const lesson = (flags) => addressOf(STUDY.name, flags);

/** With flags, as `#progress` takes them, it is about those lists alone. @type {Screen} */
export async function studyProgress({ flags }) {
  /** @type {[Progress, Offer[]]} */
  const [progress, offers] = await Promise.all([
    rust("study_progress", flags),
    rust("study_offers"),
  ]);
  const { lists, week, hardest } = progress;
  const notBegun = offers.filter(({ flag }) => lists.every((list) => list.flags[0] !== flag));
  const screen = column(
    STUDY.title,
    { actions: iconButton("options", t.page_study_options(), () => chooseOptions(STUDY, flags)) },
    today(progress, flags),
    lists.length > 0 &&
      section(t.page_study_lists(), h("ul", { class: "stack" }, lists.map(listCard))),
    week.some((day) => day.due > 0) && section(t.page_study_week(), weekChart(week)),
    hardest.length > 0 &&
      section(
        t.progress_hardest_heading(),
        h("ul", { class: "card hardest" }, hardest.map(hardWord)),
      ),
    section(t.page_study_begin(), h("ul", { class: "offers" }, notBegun.map(offerCard), ownList())),
  );
  return set(screen, { "data-hue": "plum" });
}

/** @type {(progress: Progress, flags: string[]) => HTMLElement} */
function today({ due, headline, outlook }, flags) {
  const start = lesson([...flags, "--new=0"]);
  return h(
    "section",
    { class: "card beside due-now" },
    h("div", {}, h("h2", {}, headline), h("p", {}, outlook)),
    due > 0 &&
      linkButton(t.page_study_start(), start, {
        look: "primary",
        icon: "play",
        "data-first": true,
      }),
  );
}

/** @param {List} list */
function listCard(list) {
  const { name, sections, flags } = list;
  const canOpen = flags.length > 0;
  /** @param {Census} counts */
  function sectionRow(counts) {
    const href = lesson([...flags, `--section=${counts.name}`]);
    const title = h(canOpen ? "a" : "span", { href: canOpen && href, dir: "auto" }, counts.name);
    return h("li", {}, title, stages(counts));
  }
  const study = { look: "small", "aria-label": t.page_study_list_button({ name }) };
  return h(
    "li",
    { class: "card stack" },
    div(
      "beside",
      h("h3", {}, userText(name)),
      canOpen && [
        linkButton(t.page_study_button(), lesson(flags), study),
        iconButton("options", t.page_study_list_options({ name }), () =>
          chooseOptions(STUDY, flags),
        ),
      ],
    ),
    stages(list),
    legend(list),
    sections.length > 0 &&
      folded(t.page_study_sections(), h("ul", { class: "by-section" }, sections.map(sectionRow))),
  );
}

/** @param {HardWord} hard */
function hardWord({ word, clue, lang, story }) {
  async function forget() {
    const question = t.page_study_forget_question({ word });
    if (!(await confirmed(question, t.page_study_forget_detail(), t.page_study_forget()))) return;
    await rust("forget_word", word, lang);
    go(location.hash);
  }
  return h(
    "li",
    { class: "beside" },
    h("div", {}, h("p", {}, h("b", {}, userText(word, lang)), " ", userText(clue)), muted(story)),
    iconButton("bin", t.page_study_forget_word({ word }), forget),
  );
}

/** @type {(href: string, name: string, about: string) => HTMLElement} */
const offerLink = (href, name, about) =>
  h("li", { class: "card" }, h("a", { href, dir: "auto" }, name), muted(about));

/** @param {Offer} offer */
const offerCard = ({ name, about, flag }) => offerLink(lesson([flag]), name, about);

const ownList = () => offerLink("#list", t.page_study_add_list(), t.page_study_add_list_about());
