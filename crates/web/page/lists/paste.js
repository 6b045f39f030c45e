// A table that is pasted from a document or a web page, whose plain text would have lost its cells.

import { Refusal, rust } from "../kit/rust.js";

/**
 * @param {HTMLTextAreaElement} area
 * @param {(table: File) => unknown} takeFile for a table about which something must be asked
 */
export function keepsPastedTables(area, takeFile) {
  area.addEventListener("paste", async (event) => {
    const [html, plain] = ["text/html", "text/plain"].map(
      (type) => event.clipboardData?.getData(type) ?? "",
    );
    // A spreadsheet's plain text has every row on a line, and every cell after a tab.
    const isGrid =
      plain.includes("\t") && plain.trim().split("\n").length === html.match(/<tr\b/gi)?.length;
    if (!/<table\b/i.test(html) || isGrid) return;
    event.preventDefault();
    const page = `<html>${html}`;
    const request = { reading: {}, old: null, new: null };
    const text = await rust("EditRow", request, new TextEncoder().encode(page)).catch((cause) => {
      if (!(cause instanceof Refusal)) throw cause;
      return "";
    });
    // A list that no plain text can hold comes back as JSON.
    const isTyped = text && !text.startsWith("{");
    if (!isTyped && !area.value.trim()) return takeFile(new File([page], ""));
    area.setRangeText(isTyped ? text : plain, area.selectionStart, area.selectionEnd, "end");
    return area.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
