// The way in for teachers, and for pupils who have lost their link or their code.

/** @import { Screen } from "../kit/address.js" */
/** @import { Door } from "../kit/parts.js" */
/** @import { Standing } from "./facts.js" */
import { go } from "../kit/address.js";
import { fill, foreign, h } from "../kit/dom.js";
import { field, form, labelled, problemBox, submitButton } from "../kit/forms.js";
import { button, card, door } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { homeworkScreen, smallPrint } from "./parts.js";
import { pupilScreen, resumeAs } from "./pupil.js";

/** @type {Door[]} */
const DOORS = [
  ["#set-homework", "Set homework", "As a link, a QR code or a file", "share", "teal"],
  ["#results", "Results", "See who needs help with what", "chart", "plum"],
  ["#paper", "Print", "Tests, cards and word searches", "print", "gold"],
  ["#homework-guide", "Guide", "How it all works, on one page", "help", "blue"],
];

/** With a homework in its address, it is that homework. @type {Screen} */
export async function homework(visit) {
  if (visit.query) return pupilScreen(visit);
  return homeworkScreen(
    "Homework",
    "#",
    h("h2", {}, "For teachers"),
    h("ul", { class: "doors pairs" }, DOORS.map(door)),
    await smallPrint(),
    card("For pupils", linkForm(), nameForm()),
  );
}

function linkForm() {
  const [link, problem] = [field({ placeholder: "Paste it here" }), problemBox()];
  const open = async () => go(`#homework?${(await rust("open_homework", link.value)).packed}`);
  const row = h(
    "div",
    { class: "beside" },
    labelled("A homework link", link),
    submitButton("Open", ""),
  );
  return form(() => problem.attempt(open), row, problem.element);
}

function nameForm() {
  const [name, problem] = [field({ placeholder: "Your name" }), problemBox()];
  const found = h("ul", { class: "stack", "aria-live": "polite" });
  async function find() {
    const pupil = name.value;
    /** @type {Standing[]} */
    const begun = await rust("homework_begun", pupil);
    const item = (/** @type {Standing} */ { title, packed, progress, goes }) =>
      h(
        "li",
        { class: "beside" },
        h(
          "div",
          {},
          h("b", {}, foreign(title)),
          h("p", { class: "muted" }, progress ?? goes[0]?.summary),
        ),
        button(progress ? "Go on" : "Show code", () => resumeAs(pupil, packed), { look: "small" }),
      );
    fill(
      found,
      begun.length > 0
        ? begun.map(item)
        : h("li", {}, "This device has no homework under that name."),
    );
  }
  const label = labelled("Work you began here", name);
  const row = h("div", { class: "beside" }, label, submitButton("Find", ""));
  return form(() => problem.attempt(find), row, problem.element, found);
}
