// The rules of a game. Their list of commands is set as a legend of the buttons.

/** @import { Commands, Line } from "./turn.js" */
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { paragraphs, toned } from "./lines.js";

/** @param {Line} line */
const commandOf = (line) => line[0]?.[1].match(/^\/(\w+)\s*$/)?.[1];

/** @type {(lines: Line[], buttons: Commands) => HTMLElement[]} */
export function rules(lines, buttons) {
  /** @param {Line} line */
  function explained(line) {
    const name = commandOf(line) ?? "";
    if (!Object.hasOwn(buttons, name)) return false;
    const [label, picture] = buttons[name];
    return h("li", {}, icon(picture), h("p", {}, h("b", {}, label), " ", toned(line.slice(1))));
  }
  const legend = lines.map(explained).filter(Boolean);
  const prose = paragraphs(lines.filter((line) => !commandOf(line)));
  return legend.length > 0 ? [...prose, h("ul", { class: "legend stack" }, legend)] : prose;
}
