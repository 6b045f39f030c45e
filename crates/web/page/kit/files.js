// Files and text on their way in and out. None of it touches a network.

import { t } from "../generated/messages.js";
import { showDialog } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { withoutIsolates } from "./language.js";
import { toast } from "./notice.js";

/** Saves a file. @type {(name: string, content: BlobPart, type: string) => void} */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: withoutIsolates(name) }).click();
}

/** A file's name without its ending, which starts with a letter. @param {File} file */
export const stemOf = (file) => file.name.replace(/\.[a-z]\w*$/i, "");

/** @param {Blob} file */
export const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/**
 * A button that chooses files.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {{ multiple?: boolean }} [more]
 */
export function fileButton(label, take, more = {}) {
  const input = h("input", { type: "file", class: "sr-only", ...more });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen twice.
    input.value = "";
    if (files.length > 0) take(files);
  };
  return h("label", { class: "button" }, input, icon("file"), label);
}

/**
 * Lets files be dropped on an element, which has the class `dropping` while they hover.
 * @type {<Target extends HTMLElement>(element: Target, take: (files: File[]) => unknown) => Target}
 */
export function takesDrops(element, take) {
  element.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  };
  element.ondragleave = () => element.classList.remove("dropping");
  element.ondrop = (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  };
  return element;
}

/** Copies text, or where the browser refuses, shows it ready to be copied. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.page_home_copied());
  } catch {
    const area = h(
      "textarea",
      { readonly: true, rows: 8, "aria-label": t.page_home_text_to_copy() },
      text,
    );
    showDialog(t.page_home_copy_this(), area);
    area.select();
  }
}

/** Offers text to a phone's share sheet, and elsewhere copies it. @param {string} text */
export async function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  await navigator
    .share({ text })
    .catch((cause) => (cause.name === "AbortError" ? undefined : copy(text)));
}
