// A list on paper. The sheets are those of `hangman print`, in which Rust has escaped every text.

/** @import { Screen } from "../kit/address.js" */
import { fill, h } from "../kit/dom.js";
import { printSheets, takesDrops } from "../kit/files.js";
import { button, chip } from "../kit/parts.js";
import { Refusal, rust } from "../kit/rust.js";
import { card, group, homeworkScreen } from "./parts.js";
import { wordPicker } from "./picker.js";

/** @typedef {{ body: string, style: string, notes: string[] }} Paper */

const KINDS = { test: "Test", cards: "Cards", search: "Word search" };
/** The width of a sheet on a screen, with its shadow. */
const SHEET_PIXELS = 820;

/** @type {Screen} */
export async function paper({ query, signal }) {
  const [notes, preview] = [
    h("div", { class: "stack", role: "status" }),
    h("div", { class: "proof" }),
  ];
  const print = button("Print", () => made && printSheets(sheets(made)), {
    look: "primary",
    icon: "print",
  });
  const state = { kind: "test", busy: true, stale: false };
  /** @type {Paper | undefined} */
  let made;

  /** One at a time, and then one more if the choice has changed meanwhile. */
  async function make() {
    state.stale = state.busy;
    if (state.busy) return;
    state.busy = true;
    const paper = await rust("make_paper", picker.selection(), JSON.stringify(state.kind)).catch(
      (cause) => {
        if (cause instanceof Refusal) return { notes: [cause.message] };
        throw cause;
      },
    );
    state.busy = false;
    if (state.stale) return make();
    made = paper.body ? paper : undefined;
    print.disabled = !made;
    fill(
      notes,
      paper.notes.map((/** @type {string} */ note) => h("p", { class: "advice" }, note)),
    );
    fill(preview, made && sheets(made));
  }

  const picker = await wordPicker(query, make);
  const kinds = Object.entries(KINDS).map(([kind, label]) => {
    const onchange = () => Object.assign(state, { kind }) && make();
    return chip(label, { type: "radio", name: "kind", checked: kind === state.kind, onchange });
  });
  state.busy = false;
  await make();
  const fit = () => preview.style.setProperty("--zoom", `${preview.clientWidth / SHEET_PIXELS}`);
  // To change a size while it is being observed is an error.
  const sizer = new ResizeObserver(() => requestAnimationFrame(fit));
  sizer.observe(preview);
  signal.addEventListener("abort", () => {
    sizer.disconnect();
    document.getElementById("paper")?.remove();
  });
  const how = card(
    "Paper",
    picker.title,
    group("Make", kinds),
    notes,
    h("div", { class: "row" }, print),
  );
  return takesDrops(
    homeworkScreen("Print", "#homework", picker.element, how, preview),
    picker.takeFile,
  );
}

/** In a shadow of their own, where the page's styles and theirs cannot meet. @param {Paper} paper */
function sheets({ body, style }) {
  const [host, styles] = [h("div"), new CSSStyleSheet()];
  styles.replaceSync(style);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [styles];
  shadow.append(...new DOMParser().parseFromString(body, "text/html").body.children);
  return host;
}
