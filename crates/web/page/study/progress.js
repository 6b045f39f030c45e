// What is due, how each list stands, the coming week, the hardest words, and what there is to begin.

/** @import { Screen } from "../kit/address.js" */
/** @import { HardWord, ListId, ListProgress, Overview, Setting, StageCounts } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { chooseOptions } from "../home/options.js";
import { addressOf, restart, setting } from "../kit/address.js";
import { confirmed } from "../kit/dialog.js";
import { div, h, muted, set, userText } from "../kit/dom.js";
import { rust } from "../kit/rust.js";
import { column, folded, iconButton, linkButton, section, smallLink } from "../kit/widgets.js";
import { legend, stages, weekChart } from "./charts.js";

/** So many sections are shown without being unfolded. */
const FEW_SECTIONS = 8;

export const STUDY = { name: "study", title: t.page_study_title(), start: t.page_study_start() };

/** @param {Setting[]} settings */
const lesson = (settings) => addressOf(STUDY.name, settings);

/** With settings, as `#progress` takes them, it is about those lists alone. @type {Screen} */
export async function studyProgress({ settings }) {
  const [progress, kept, packs] = await Promise.all([
    rust("ProgressAt", { settings }),
    rust("KeptLists", { with_sizes: false }),
    rust("ListPacks", {}),
  ]);
  const { lists, week, hardest } = progress;
  /** What can be opened here. @type {Map<ListId | null, Setting>} */
  const openers = new Map();
  for (const { id } of kept) openers.set(id, setting("list", id));
  for (const { id, name } of packs) openers.set(id, setting("pack", name));
  const notBegun = [
    ...kept.map(({ id, name }) => ({ id, title: name, about: t.page_study_own_list() })),
    // The other courses have their clues in English.
    ...packs.filter(
      (it) => it.is_course && !it.pictures_in && document.documentElement.lang === "en",
    ),
  ].filter(({ id }) => lists.every((list) => list.id !== id));
  const offers = notBegun.map(({ id, title, about }) =>
    offerLink(lesson([openers.get(id) ?? []].flat()), title, about),
  );
  const languages = packs.map(
    ({ name, pictures_in }) =>
      pictures_in && smallLink(pictures_in, lesson([setting("pack", name)])),
  );
  const firstWords = h(
    "li",
    { class: "card first-words" },
    h("b", {}, t.pack_first_words()),
    muted(t.pack_first_words_about()),
    div("row", languages),
  );
  const ownList = offerLink("#list", t.page_study_add_list(), t.page_study_add_list_about());
  const cards = lists.map((list) => listCard(list, openers.get(list.id)));
  const screen = column(
    STUDY.title,
    {
      actions: iconButton("options", t.page_study_options(), () => chooseOptions(STUDY, settings)),
    },
    today(progress, settings),
    lists.length > 0 && section(t.page_study_lists(), h("ul", { class: "stack" }, cards)),
    week.some((day) => day.due > 0) && section(t.page_study_week(), weekChart(week)),
    hardest.length > 0 &&
      section(
        t.progress_hardest_heading(),
        h("ul", { class: "card hardest" }, hardest.map(hardWord)),
      ),
    section(t.page_study_begin(), h("ul", { class: "offers" }, firstWords, offers, ownList)),
  );
  return set(screen, { "data-hue": "plum" });
}

/** @type {(progress: Overview, settings: Setting[]) => HTMLElement} */
function today({ due, headline, outlook }, settings) {
  const start = lesson([...settings, setting("new", "0")]);
  return h(
    "section",
    { class: "card beside due-now" },
    h(
      "div",
      {},
      h("h2", {}, headline),
      h("p", {}, outlook),
      due > 0 &&
        settings.length === 0 &&
        h("a", { href: "#hangman?review" }, t.page_study_as_hangman()),
    ),
    due > 0 &&
      linkButton(t.page_study_start(), start, {
        look: "primary",
        icon: "play",
        "data-first": true,
      }),
  );
}

/** @type {(list: ListProgress, opener?: Setting) => HTMLElement} */
function listCard(list, opener) {
  const { name, sections, flipped } = list;
  const settings = opener ? [opener, ...(flipped ? [setting("flip")] : [])] : [];
  const canOpen = settings.length > 0;
  /** @param {StageCounts} counts */
  function sectionRow(counts) {
    const href = lesson([...settings, setting("section", counts.name)]);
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
        linkButton(t.page_study_button(), lesson(settings), study),
        iconButton("options", t.page_study_list_options({ name }), () =>
          chooseOptions(STUDY, settings),
        ),
      ],
    ),
    stages(list),
    legend(list),
    sections.length > 0 &&
      set(
        folded(t.page_study_sections(), h("ul", { class: "by-section" }, sections.map(sectionRow))),
        { open: sections.length <= FEW_SECTIONS },
      ),
  );
}

/** @param {HardWord} hard */
function hardWord({ word, clue, lang, misses }) {
  async function forget() {
    const question = t.page_study_forget_question({ word });
    if (!(await confirmed(question, t.page_study_forget_detail(), t.page_study_forget()))) return;
    await rust("ForgetWord", { word, clue, lang });
    restart();
  }
  return h(
    "li",
    { class: "beside" },
    h("div", {}, h("p", {}, h("b", {}, userText(word, lang)), " ", userText(clue)), muted(misses)),
    iconButton("bin", t.page_study_forget_word({ word }), forget),
  );
}

/** @type {(href: string, name: string, about: string) => HTMLElement} */
const offerLink = (href, name, about) =>
  h("li", { class: "card" }, h("a", { href, dir: "auto" }, name), muted(about));
