/** @import { Line } from "./turn.js" */
import { h } from "../kit/dom.js";

/** A line of Rust's, in its tones. @param {Line} line */
export const toned = (line) =>
  line.map(([tone, text]) => h("span", { class: `tone-${tone}` }, text));

/** A paragraph for each line that says something. @param {Line[]} lines */
export const paragraphs = (lines) =>
  lines.filter((line) => line.length > 0).map((line) => h("p", {}, toned(line)));
