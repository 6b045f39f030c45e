// A list on paper. The sheets are those of `hangman print`, in which Rust has escaped every text.

/** @import { Paper, PaperKind } from "../generated/api.js" */
/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, muted } from "../kit/dom.js";
import { takesDrops } from "../kit/files.js";
import { chip, group, oneAtATime } from "../kit/forms.js";
import { isSafari } from "../kit/platform.js";
import { refusalText, rust } from "../kit/rust.js";
import { button, card } from "../kit/widgets.js";
import { advice, homeworkScreen } from "./common.js";
import { wordPicker } from "./picker.js";

/** @type {[PaperKind, string][]} */
const KINDS = [
  ["test", t.page_homework_paper_test()],
  ["cards", t.page_homework_paper_cards()],
  ["search", t.page_homework_paper_search()],
];
/** The width of a sheet on a screen, with its shadow. */
const SHEET_PIXELS = 820;

/** @type {Screen} */
export async function paper({ settings, signal }) {
  const [notes, preview] = [h("div", { class: "stack", role: "status" }), div("paper-preview")];
  const printButton = button(t.page_homework_print(), () => print(), {
    look: "primary",
    icon: "print",
  });
  /** What a printer gets in place of the screen, also from the browser's own menu. */
  const printed = h("div", { id: "paper" });
  let [[kind]] = KINDS;
  /** @type {number | undefined} */
  let seed;
  const another = button(t.page_homework_another_grid(), () => {
    seed = (seed ?? 0) + 1;
    make();
  });

  const picker = await wordPicker(settings);
  const make = oneAtATime(async () => {
    const paper = await rust("MakePaper", { handout: picker.handout(), kind, seed }).catch(
      (cause) => ({ title: "", body: "", style: "", notes: [refusalText(cause)] }),
    );
    another.hidden = kind !== "search";
    printButton.disabled = !paper.body;
    fill(notes, paper.notes.map(advice));
    fill(preview, paper.body && sheets(paper));
    if (paper.body && !signal.aborted) document.body.append(fill(printed, sheets(paper)));
    else printed.remove();
  });
  const kinds = KINDS.map(([value, label]) => {
    function onchange() {
      kind = value;
      make();
    }
    return chip(label, { type: "radio", name: "kind", checked: value === kind, onchange });
  });
  picker.onChange(make);
  await make();
  const fit = () => preview.style.setProperty("--zoom", `${preview.clientWidth / SHEET_PIXELS}`);
  // To change a size while it is being observed is an error.
  const sizer = new ResizeObserver(() => requestAnimationFrame(fit));
  sizer.observe(preview);
  signal.addEventListener("abort", () => {
    sizer.disconnect();
    printed.remove();
  });
  const how = card(
    t.page_homework_paper_options(),
    picker.title,
    group(t.page_homework_paper_kind(), kinds),
    notes,
    isSafari && muted(t.page_saving_safari_prints()),
    div("row", printButton, another),
  );
  return takesDrops(
    homeworkScreen(t.page_homework_paper(), "#homework", picker.element, how, preview),
    picker.takeFile,
  );
}

/** A shadow DOM keeps their styles and the page's apart. @param {Paper} paper */
function sheets({ body, style }) {
  const [host, styles] = [h("div", { translate: "no" }), new CSSStyleSheet()];
  styles.replaceSync(style);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [styles];
  shadow.append(...new DOMParser().parseFromString(body, "text/html").body.children);
  return host;
}
