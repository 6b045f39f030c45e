// Reading what Rust shows: its lines and its views.

/** @import { Line, View, Views } from "../generated/api.js" */
import { h } from "../kit/dom.js";

/** A line of Rust's, in its tones. @param {Line} line */
export const toned = (line) =>
  line.map(([tone, text]) => h("span", { class: `tone-${tone}` }, text));

/** A paragraph for each line that says something. @param {Line[]} lines */
export const paragraphs = (lines) =>
  lines.filter((line) => line.length > 0).map((line) => h("p", {}, toned(line)));

/**
 * @template {keyof Views} Kind
 * @param {View | null} view
 * @param {Kind} kind
 * @returns {view is Views[Kind]}
 */
export function isKind(view, kind) {
  return view?.kind === kind;
}
