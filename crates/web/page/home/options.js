// A game's choices as a form, and what was chosen as its address.

import { t } from "../generated/messages.js";
import { addressOf, go } from "../kit/address.js";
import { showDialog } from "../kit/dialog.js";
import { div, fill, h, set } from "../kit/dom.js";
import { chip, field, form, group, labelled, problemBox, submitButton } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { hueOf } from "./faces.js";

/**
 * @typedef {{ label: string, about: string, flag: string }} Pick
 * @typedef {object} Option as src/options.rs gives it
 * @property {string} label
 * @property {boolean} several picks can be combined
 * @property {Pick[]} picks none, if a value is typed
 * @property {string} flag that takes the typed value
 * @property {string} placeholder
 */

/** @type {(game: { name: string, title: string, start?: string }, given: string[]) => Promise<void>} */
export async function chooseOptions(
  { name, title, start: submitLabel = t.page_home_play() },
  given,
) {
  const groups = div("stack options");
  const problem = problemBox();
  const start = div("start stack", problem.element, submitButton(submitLabel));
  const choices = form(() => problem.attempt(submit), groups, start);
  set(choices, { class: false, onchange: () => offer(chosen()) });
  /** @type {Map<string, HTMLElement>} */
  const drawn = new Map();

  function chosen() {
    const flag = (/** @type {[string, FormDataEntryValue]} */ [key, value]) =>
      value && (key.startsWith("--") ? `${key}=${value}` : String(value));
    return [...new FormData(choices)].map(flag).filter(Boolean);
  }

  /** Some options follow from others, as sections do from a list. @param {string[]} flags */
  async function offer(flags) {
    /** @type {Option[]} */
    const options = await rust("options", name, flags);
    const keys = options.map((option) => JSON.stringify(option));
    for (const [key, group] of drawn) {
      if (!keys.includes(key) && drawn.delete(key)) group.remove();
    }
    for (const [at, key] of keys.entries()) {
      if (drawn.has(key)) continue;
      drawn.set(key, groups.insertBefore(control(options[at], flags), groups.children[at] ?? null));
    }
  }

  async function submit() {
    await rust("check_flags", name, chosen());
    go(addressOf(name, chosen()));
  }

  await offer(given);
  set(showDialog(title, choices), { "data-hue": hueOf(name) });
}

/** @type {(option: Option, flags: string[]) => HTMLElement} */
function control({ label, several, picks, flag, placeholder }, flags) {
  if (flag) {
    const value = flags.findLast((given) => given.startsWith(`${flag}=`))?.slice(flag.length + 1);
    return labelled(label, field({ name: flag, value, placeholder }));
  }
  const isChosen = (/** @type {Pick} */ pick) => flags.includes(pick.flag);
  // The first pick stands for none of the others, which boxes say by being empty.
  const offered = several ? picks.slice(1) : picks;
  const type = several ? "checkbox" : "radio";
  const first = several ? undefined : (picks.find(isChosen) ?? picks[0]);
  const chips = offered.map((pick) => {
    const checked = several ? isChosen(pick) : pick === first;
    return chip(pick.label, {
      type,
      name: label,
      value: pick.flag,
      checked,
      title: pick.about || null,
    });
  });
  const about = h("p", { class: "muted", "aria-live": "polite" });
  const explain = () => {
    const ticked = offered.filter((_, at) => chips[at].querySelector("input")?.checked);
    fill(about, ticked.length < 2 && (ticked[0] ?? picks[0]).about);
  };
  explain();
  const choice = set(group(label, chips), { onchange: explain });
  choice.append(about);
  return choice;
}
