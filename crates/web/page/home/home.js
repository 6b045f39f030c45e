/** @import { Screen } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Door } from "../kit/parts.js" */
import { drawing, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { door, iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { faceOf, hueOf } from "./faces.js";
import { chooseOptions } from "./options.js";
import { todaysPuzzles } from "./today.js";

/** @typedef {{ name: string, title: string, about: string }} GameInfo */

/** @type {Door[]} */
const LEARNING = [
  ["#hangman?review", "Review", "The words that are due, as hangman", "again", "coral"],
  ["#lists", "Word lists", "Paste or open your own", "list", "gold"],
  ["#homework", "Homework", "Set words for a class, or print them", "print", "teal"],
];

/** @type {Screen} */
export async function home(visit) {
  const [games, today, glance] = await Promise.all([
    rust("games"),
    todaysPuzzles(visit),
    rust("study_glance"),
  ]);
  const study = door(["#study", "Study", glance, "edit", "plum"]);
  /** @type {(href: string, label: string, name: IconName) => HTMLElement} */
  const link = (href, label, name) =>
    h("a", { class: "round", href, "aria-label": label, title: label }, icon(name));
  return h(
    "div",
    { class: "home" },
    h(
      "header",
      {},
      drawing("art/mark.svg"),
      h("h1", { tabindex: -1 }, "Guesswork"),
      link("#stats", "Statistics", "chart"),
      link("#settings", "Settings", "person"),
    ),
    h(
      "main",
      {},
      h("ul", { class: "games", "aria-label": "Games" }, games.map(gameCard)),
      today,
      h(
        "section",
        { class: "stack" },
        h("h2", {}, "Learn words"),
        h("ul", { class: "doors" }, study, LEARNING.map(door)),
      ),
    ),
  );
}

/** @param {GameInfo} game */
function gameCard(game) {
  const { name, title, about } = game;
  const options = iconButton("options", `More ways to play ${title}`, () =>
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
