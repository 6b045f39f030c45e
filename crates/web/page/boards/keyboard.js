import { t } from "../generated/messages.js";
import { fill, h, set } from "../kit/dom.js";

/** @typedef {{ name: string, state: string }} Key */

/**
 * Rows of keys to tap. They are made anew only when their names change, so that one keeps the focus.
 * @param {(name: string) => void} press
 */
export function keyboard(press) {
  const element = h("div", { role: "group", "aria-label": t.page_play_keys() });
  let layout = "";

  /** @param {Key[][]} rows */
  function draw(rows) {
    const names = JSON.stringify(rows.map((row) => row.map((key) => key.name)));
    if (names !== layout) {
      layout = names;
      const button = (/** @type {Key} */ { name }) =>
        h("button", { type: "button", class: "key", onclick: () => press(name) }, name);
      fill(
        element,
        rows.map((row) => h("div", {}, row.map(button))),
      );
      set(element, {
        "--across": Math.max(0, ...rows.map((row) => row.length)),
        hidden: !rows[0]?.length,
      });
    }
    const buttons = element.querySelectorAll("button");
    for (const [at, { name, state }] of rows.flat().entries()) {
      set(buttons[at], {
        "data-state": state,
        "aria-label": t.page_play_key({ key: name, state }),
      });
    }
  }

  return { element, draw };
}
