// The teacher's guide.

/** @import { GuideNode } from "../generated/api.js" */
/** @import { Screen } from "../kit/address.js" */
import { drawing, fill, h, set } from "../kit/dom.js";
import { rust } from "../kit/rust.js";
import { homeworkScreen } from "./parts.js";

/** @type {Screen} */
export async function homeworkGuide() {
  const [title, ...rest] = await rust("TeachersGuide", {});
  return homeworkScreen(
    textOf(title),
    "#homework",
    h("article", { class: "guide stack" }, rest.map(draw)),
  );
}

/** @type {(node: GuideNode) => string} */
const textOf = (node) => (typeof node === "string" ? node : node.children.map(textOf).join(""));

/** @type {(node: GuideNode) => string | Element} */
function draw(node) {
  if (typeof node === "string") return node;
  if (node.tag.endsWith(".svg"))
    return set(drawing(node.tag), { role: "img", "aria-label": textOf(node) });
  return fill(document.createElement(node.tag), node.children.map(draw));
}
