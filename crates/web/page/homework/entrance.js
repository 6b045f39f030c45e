// Who is at the device. Nothing of them is kept in the browser's history, which the next pupil has too.

/** @import { Entrance } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { div, fill, h } from "../kit/dom.js";
import { tabValue } from "../kit/draft.js";
import { chip, field, fieldRow, form, problemBox } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { button } from "../kit/widgets.js";

/** A reload takes less than this. A closed tab that is opened again is somebody else's. */
const RELOAD_MS = 15000;
/** @type {ReturnType<typeof tabValue<{ pupil: Entrance, at: number }>>} */
const overReload = tabValue("pupil");

/** @type {Entrance | undefined} */
let expected;
const before = overReload.read();
overReload.write(undefined);
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const isReloaded = arrival?.type === "reload" && Date.now() - (before?.at ?? 0) < RELOAD_MS;

/** The next screen is this pupil's. @param {Entrance} pupil */
export function expect(pupil) {
  expected = pupil;
}

/** Whose screen this is, if it was reloaded or they are expected. @param {boolean} [isFirst] */
export function pupilAtHand(isFirst) {
  const pupil = isFirst && isReloaded ? before?.pupil : expected;
  expected = undefined;
  return pupil;
}

/** @type {(pupil: () => Entrance | undefined, leave: () => void, signal: AbortSignal) => void} */
export function keepOverReload(pupil, leave, signal) {
  function keep() {
    const present = pupil();
    overReload.write(present && { pupil: present, at: Date.now() });
  }
  addEventListener("pagehide", keep, { signal });
  // Back from another site brings the page back just as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && leave(), { signal });
}

/**
 * Asks for a name, and for its secret number if it has one.
 * @param {{ label: string, submit: string, link?: string }} purpose with a `link`, a homework begins
 * @param {(pupil: Entrance) => unknown} enter
 */
export function entranceForm({ label, submit, link }, enter) {
  const more = div("stack");
  const name = field({
    "data-first": Boolean(link),
    placeholder: t.page_homework_name_example(),
    autocapitalize: "words",
    enterkeyhint: "go",
    oninput: () => fill(more),
  });
  const isOwn = chip(t.page_homework_own_device(), { type: "checkbox" });
  const problem = problemBox();

  /** @param {string | null} number */
  async function claim(number) {
    if (isOwn.querySelector(":checked")) await rust("ChangeSettings", { player: name.value });
    const pupil = await rust("Enter", { claim: { name: name.value, number }, link: link ?? null });
    if (pupil) await enter(pupil);
    else askForNumber();
  }

  /** @param {string | null} number */
  const attempt = (number) => problem.attempt(() => claim(number));

  function askForNumber() {
    const number = field({ inputmode: "numeric", enterkeyhint: "go", required: true });
    const row = fieldRow(t.page_homework_number(), number, t.page_homework_go_on());
    const afresh = button(t.page_homework_no_number(), () => attempt(""), { look: "small" });
    fill(
      more,
      h("p", { role: "status" }, t.page_homework_number_wanted()),
      form(() => attempt(number.value), row),
      link && div("row", afresh),
    );
    number.focus();
  }

  const row = fieldRow(label, name, submit, link ? "primary" : "");
  const first = form(() => attempt(null), row, link && div("row", isOwn));
  return div("stack", first, more, problem.element);
}
