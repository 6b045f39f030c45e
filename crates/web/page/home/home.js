/** @import { GameSummary } from "../generated/api.js" */
/** @import { Screen } from "../kit/address.js" */
/** @import { LinkCard } from "../kit/widgets.js" */
import { t } from "../generated/messages.js";
import { div, drawing, h } from "../kit/dom.js";
import { languageButton } from "../kit/locale.js";
import { rust } from "../kit/rust.js";
import { iconButton, iconLink, linkCards, section } from "../kit/widgets.js";
import { faceOf, hueOf } from "./faces.js";
import { chooseOptions } from "./options.js";
import { todaysPuzzles } from "./today.js";

/** @type {LinkCard[]} */
const LEARNING = [
  ["#lists", t.page_home_lists(), t.page_home_lists_about(), "list", "gold"],
  ["#homework", t.page_home_homework(), t.page_home_homework_about(), "print", "teal"],
];

/** @type {LinkCard} */
const CHALLENGE = ["#challenge", t.challenge_title(), t.challenge_about(), "share", "coral"];

/** @type {Screen} */
export async function home(visit) {
  const [games, today, due] = await Promise.all([
    rust("ListGames", {}),
    todaysPuzzles(visit),
    rust("WordsDue", {}),
  ]);
  const glance = due > 0 ? t.page_home_words_due({ count: due }) : t.app_study_about();
  /** @type {LinkCard} */
  const study = ["#study", t.page_home_study(), glance, "edit", "plum"];
  return div(
    "home",
    h(
      "header",
      {},
      drawing("art/mark.svg"),
      h("h1", { tabindex: -1 }, t.page_home_title()),
      languageButton(),
      iconLink("#stats", t.page_stats_title(), "chart"),
      iconLink("#settings", t.page_settings_title(), "person"),
    ),
    h(
      "main",
      {},
      h("ul", { class: "games", "aria-label": t.page_home_games() }, games.map(gameCard)),
      today,
      linkCards([CHALLENGE]),
      section(t.page_home_learn(), linkCards([study, ...LEARNING])),
    ),
  );
}

/** @param {GameSummary} game */
function gameCard(game) {
  const { name, title, about } = game;
  const options = iconButton("options", t.page_home_game_options({ title }), () =>
    chooseOptions(game, []),
  );
  const link = h("a", { href: `#${name}` }, title);
  return h(
    "li",
    { "data-hue": hueOf(name) },
    faceOf(game),
    h("h2", {}, link),
    h("p", {}, about),
    options,
  );
}
