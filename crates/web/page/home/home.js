/** @import { Screen } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
import { drawing, h, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { studyDoor } from "../study/door.js";
import { faceOf, hueOf } from "./faces.js";
import { chooseOptions } from "./options.js";
import { todaysPuzzles } from "./today.js";

/** @typedef {{ name: string, title: string, about: string }} GameInfo */

/** @type {[address: string, title: string, about: string, icon: IconName, hue: string][]} */
const LEARNING = [
  ["#hangman?review", "Review", "The words that are due, as hangman", "again", "coral"],
  ["#lists", "Word lists", "Paste or open your own", "list", "gold"],
  ["#homework", "Homework", "Set words for a class, or print them", "print", "teal"],
];

/** @type {Screen} */
export async function home(visit) {
  const [games, today, study] = await Promise.all([
    rust("games"),
    todaysPuzzles(visit),
    studyDoor(),
  ]);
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
        h("ul", { class: "doors" }, [study, ...LEARNING].map(door)),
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

/** @param {(typeof LEARNING)[0]} door */
function door([href, title, about, name, hue]) {
  const words = h("div", {}, h("a", { href }, title), h("p", { class: "muted" }, about));
  return set(h("li", { class: "card" }, icon(name), words), { "data-hue": hue });
}
