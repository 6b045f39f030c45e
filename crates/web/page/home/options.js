// A game's choices as a form, and what was chosen as its address.

/** @import { Control, Pick, Setting } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { addressOf, go, setting, valueIn, withListId } from "../kit/address.js";
import { showDialog } from "../kit/dialog.js";
import { div, fill, h, set } from "../kit/dom.js";
import { chip, field, form, group, labelled, problemBox, submitButton } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { folded } from "../kit/widgets.js";
import { hueOf } from "./faces.js";

/** @typedef {{ element: HTMLElement, chosen(): Setting[] }} DrawnControl */

/** @type {(game: { name: string, title: string, start?: string }, given: Setting[]) => Promise<void>} */
export async function chooseOptions(
  { name, title, start: submitLabel = t.page_home_play() },
  given,
) {
  const groups = div("stack options");
  const problem = problemBox();
  const start = div("start stack", problem.element, submitButton(submitLabel));
  const choices = form(() => problem.attempt(submit), groups, start);
  set(choices, { class: false, onchange: () => offer(chosen()) });
  /** By their facts, so that one that has not changed keeps its state. @type {Map<string, DrawnControl>} */
  let drawn = new Map();
  const chosen = () => [...drawn.values()].flatMap((control) => control.chosen());

  /** Some options follow from others, as sections do from a list. @param {Setting[]} settings */
  async function offer(settings) {
    const controls = await rust("GameChoices", { game: name, settings });
    const before = drawn;
    drawn = new Map();
    for (const control of controls) {
      const key = JSON.stringify(control);
      drawn.set(key, before.get(key) ?? draw(control, settings));
    }
    for (const [key, { element }] of before) if (!drawn.has(key)) element.remove();
    for (const [at, { element }] of [...drawn.values()].entries()) {
      if (!element.parentNode) groups.insertBefore(element, groups.children[at] ?? null);
    }
  }

  async function submit() {
    await rust("CheckAddress", { game: name, settings: chosen() });
    go(addressOf(name, chosen()));
  }

  await offer(given.map(withListId));
  set(showDialog(title, choices), { "data-hue": hueOf(name) });
}

/** @type {(control: Control, settings: Setting[]) => DrawnControl} */
function draw({ label, offer, default: usual }, settings) {
  if ("one_of" in offer) return chipGroup(label, offer.one_of, "radio", settings);
  if ("any_of" in offer) return chipGroup(label, offer.any_of, "checkbox", settings);
  const { option, question } = offer.typed;
  const input = field({ value: valueIn(settings, option), placeholder: usual ?? question });
  const chosen = () => (input.value ? [setting(option, input.value)] : []);
  return { element: labelled(label, input), chosen };
}

/** @type {(name: string, picks: Pick[], type: "radio" | "checkbox", settings: Setting[]) => DrawnControl} */
function chipGroup(name, picks, type, settings) {
  /** @param {Pick} pick */
  const isGiven = ({ setting: own }) =>
    settings.some(({ option, value }) => option === own?.option && value === own.value);
  // The first pick stands for none of the others, which boxes say by being empty.
  const offered = type === "radio" ? picks : picks.slice(1);
  const given = type === "radio" ? [picks.find(isGiven) ?? picks[0]] : picks.filter(isGiven);
  const chips = offered.map((pick) =>
    chip(pick.label, { type, name, checked: given.includes(pick), title: pick.about || null }),
  );
  const ticked = () => offered.filter((_, at) => chips[at].querySelector("input")?.checked);
  const about = h("p", { class: "muted", "aria-live": "polite" });
  const explain = () => fill(about, ticked().length < 2 && (ticked()[0] ?? picks[0]).about);
  const inGroup = (/** @type {string} */ it) => chips.filter((_, at) => offered[at].group === it);
  const names = [...new Set(offered.map((pick) => pick.group))].filter(Boolean);
  const groups = div("stack", ...names.map((each) => group(each, inGroup(each))));
  const open = inGroup("").length === 0 || given.some((pick) => pick.group);
  const element = set(group(name, inGroup("")), { onchange: explain });
  if (names.length > 0) element.append(set(folded(t.page_home_more_packs(), groups), { open }));
  element.append(explain());
  return { element, chosen: () => ticked().flatMap((pick) => pick.setting ?? []) };
}
