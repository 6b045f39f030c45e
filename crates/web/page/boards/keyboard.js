import { t } from "../generated/messages.js";
import { h, namedGroup, refill, set } from "../kit/dom.js";
import { plainButton } from "../kit/widgets.js";

/** @typedef {{ name: string, state: string }} Key */

/**
 * Rows of keys to tap. A key stays the same element while its state changes.
 * @param {(name: string) => void} press
 */
export function keyboard(press) {
  const element = namedGroup("", t.page_play_keys());
  const key = (/** @type {string} */ name) => plainButton("key", () => press(name), name);

  /** @param {Key[][]} rows */
  function draw(rows) {
    const names = rows.map((row) => row.map(({ name }) => name));
    refill(element, names, () => names.map((row) => h("div", {}, row.map(key))));
    const across = Math.max(0, ...rows.map((row) => row.length));
    set(element, { "--across": across, hidden: across === 0 });
    const buttons = element.querySelectorAll("button");
    for (const [at, { name, state }] of rows.flat().entries()) {
      const label = t.page_play_key({ key: name, state });
      set(buttons[at], { "data-state": state, "aria-label": label });
    }
  }

  return { element, draw };
}
