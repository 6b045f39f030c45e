// The end of a homework: the score, the code, and the words to practise.

/** @import { Homework, Receipt } from "./facts.js" */
import { foreign, h } from "../kit/dom.js";
import { copy, download, share } from "../kit/files.js";
import { button, card, table } from "../kit/parts.js";
import { confetti } from "../play/confetti.js";

/** @type {(receipt: Receipt, homework: Homework, pupil: string) => (HTMLElement | false)[]} */
export function handIn({ score, share: part, misses, code, letter }, { title, lang }, pupil) {
  const banner = h(
    "section",
    { class: "banner stack" },
    h("h2", {}, score),
    h("div", { class: "meter", "--share": part }),
    h("p", {}, misses.length > 0 ? "Finished, " : "Well done, ", foreign(pupil), "!"),
  );
  if (misses.length === 0) confetti(banner);
  const rows = misses.map(([word, clue, typed]) => [
    h("b", {}, foreign(word, lang)),
    foreign(clue),
    foreign(typed, lang),
  ]);
  const save = () => download(`${title} - ${pupil}.txt`, letter, "text/plain");
  return [
    banner,
    card(
      "Hand in this code",
      h("p", { class: "code", tabindex: 0, translate: "no" }, code),
      h(
        "div",
        { class: "row" },
        button("Copy", () => copy(letter), { look: "primary" }),
        "share" in navigator && button("Share", () => share(letter), { icon: "share" }),
        button("Save", save, { icon: "save" }),
      ),
      h(
        "p",
        { class: "muted" },
        "Send it to your teacher as text or as a file: a photo will not do. It holds your name, your score and what you typed for each miss. To see it again, open this homework and give your name.",
      ),
    ),
    rows.length > 0 &&
      card("Words to practise", table("Your misses", ["Word", "Clue", "You typed"], rows)),
  ];
}

/** @param {Receipt[]} goes */
export function earlierGoes(goes) {
  const item = (/** @type {Receipt} */ { summary, letter }) =>
    h(
      "li",
      { class: "beside" },
      h("span", {}, summary),
      button("Copy its code", () => copy(letter), { look: "small" }),
    );
  return goes.length > 0 && card("Earlier goes", h("ul", { class: "stack" }, goes.map(item)));
}
