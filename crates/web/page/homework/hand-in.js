// The end of a homework: the score, the code, and the words to practise.

/** @import { HomeworkContents, Receipt } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, h, muted, userText } from "../kit/dom.js";
import { copy, download, share } from "../kit/files.js";
import { withElements } from "../kit/language.js";
import { button, card, smallButton, table } from "../kit/widgets.js";
import { confetti } from "../play/confetti.js";
import { banner, qrPicture } from "./common.js";

/** @type {(receipt: Receipt, homework: HomeworkContents, pupil: string) => (HTMLElement | false)[]} */
export function handIn({ score, share: part, misses, code, letter, qr }, { title, lang }, pupil) {
  const praise = misses.length > 0 ? t.page_homework_finished : t.page_homework_well_done;
  const top = banner(
    h("h2", {}, score),
    h("div", { class: "meter", "--share": part }),
    h("p", {}, withElements(praise, { pupil: userText(pupil) })),
  );
  if (misses.length === 0) confetti(top);
  const rows = misses.map(([word, clue, typed]) => [
    h("b", {}, userText(word, lang)),
    userText(clue),
    userText(typed, lang),
  ]);
  const headings = [t.page_lists_word(), t.page_lists_clue(), t.page_homework_you_typed()];
  const save = () =>
    download(`${t.page_homework_code_file({ title, pupil })}.txt`, letter, "text/plain");
  return [
    top,
    card(
      t.page_homework_hand_in(),
      qr && [div("to-scan", qrPicture(qr)), h("p", {}, t.page_homework_show_teacher())],
      div(
        "row",
        button(t.page_play_share(), () => share(letter), { look: "primary", icon: "share" }),
        button(t.page_homework_save(), save, { icon: "save" }),
      ),
      h("p", { class: "code", tabindex: 0, translate: "no" }, code),
      muted(t.page_homework_hand_in_about()),
    ),
    rows.length > 0 &&
      card(t.page_homework_practise(), table(t.page_homework_misses(), headings, rows)),
  ];
}

/** @param {Receipt[]} goes */
export function earlierGoes(goes) {
  const item = (/** @type {Receipt} */ { summary, letter }) =>
    h(
      "li",
      { class: "beside" },
      h("span", {}, summary),
      smallButton(t.page_homework_copy_code(), () => copy(letter)),
    );
  return (
    goes.length > 0 && card(t.page_homework_earlier(), h("ul", { class: "stack" }, goes.map(item)))
  );
}
