// The teacher's guide.

/** @import { Screen } from "../kit/address.js" */
import { drawing, h, set } from "../kit/dom.js";
import { rust } from "../kit/rust.js";
import { homeworkScreen } from "./parts.js";

/** @type {Screen} */
export async function homeworkGuide() {
  const [[, title], ...rest] = await rust("homework_guide");
  return homeworkScreen(title, "#homework", h("article", { class: "guide stack" }, rest.map(draw)));
}

/** A node is a text, or a tag's name or a picture's path, and then its nodes.
 * @type {(node: string | [any, ...any[]]) => string | Element} */
function draw(node) {
  if (typeof node === "string") return node;
  const [name, ...inside] = node;
  if (name.endsWith(".svg"))
    return set(drawing(name), { role: "img", "aria-label": inside.join("") });
  return h(name, {}, inside.map(draw));
}
