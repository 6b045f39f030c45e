// Adding or changing a list: its text or file, and a preview that follows every change.

/** @import { Screen } from "../kit/address.js" */
/** @import { Reading } from "./preview.js" */
import { fill, foreign, h } from "../kit/dom.js";
import { bytesOf, fileButton, stemOf, takesDrops } from "../kit/files.js";
import { field, keepingUp, labelled, problemBox } from "../kit/forms.js";
import { button, column } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { preview } from "./preview.js";
import { readingForm } from "./reading.js";

const EXAMPLE = "el gato = cat\nel perro = dog\nla casa = house";
/** A longer text would make the field slow, so it stays a file. */
const LONGEST_TEXT = 500_000;

/** @type {Screen} */
export async function listEditor({ query }) {
  const old = new URLSearchParams(query).get("name") ?? "";
  const name = field({ value: old, placeholder: "Such as Week 4" });
  const verbatim = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", dir: "auto" };
  const read = keepingUp(showReading);
  const text = h("textarea", { rows: 7, placeholder: EXAMPLE, ...verbatim, oninput: read });
  const typed = labelled("Words, one to a line, each with its clue if you like", text);
  const [opened, shown] = [h("div", { class: "row" }), h("div", { class: "stack preview" })];
  const problem = problemBox();
  const how = readingForm(read);
  const keep = button("Keep this list", () => problem.attempt(save), {
    look: "primary",
    disabled: true,
  });
  /** @type {Uint8Array | undefined} */
  let file;
  const bytes = () => file ?? new TextEncoder().encode(text.value);

  async function showReading() {
    /** @type {Reading | undefined} */
    const reading =
      file || text.value.trim() ? await rust("read_list", bytes(), how.flags()) : undefined;
    how.ask(reading?.problem);
    fill(shown, reading?.list && preview(reading.list));
    fill(problem.element);
    keep.disabled = !reading?.list;
  }

  /** @type {(content: Uint8Array | undefined, label: string) => Promise<void>} */
  function load(content, label) {
    const asText = content && content.length < LONGEST_TEXT ? decoded(content) : undefined;
    file = asText === undefined ? content : undefined;
    text.value = asText ?? "";
    typed.hidden = Boolean(file);
    const drop = button("Remove", () => load(undefined, ""), { look: "small", icon: "close" });
    fill(opened, file && [h("b", {}, foreign(label)), drop]);
    how.reset();
    return read();
  }

  /** @param {File[]} files */
  async function take([chosen]) {
    name.value ||= stemOf(chosen);
    await load(await bytesOf(chosen), chosen.name);
  }

  async function save() {
    await rust("keep_list", name.value, old, bytes(), how.flags());
    location.replace("#lists");
  }

  if (old) await load(await rust("list_bytes", old), old);
  const formats =
    "Or paste cells from a spreadsheet, or drop a file here: text, CSV, Excel, Anki and more.";
  const screen = column(
    old ? "Edit a list" : "Add a list",
    { back: (await rust("lists")).length > 0 ? "#lists" : "#" },
    h(
      "div",
      { class: "card stack" },
      labelled("Name", name),
      typed,
      opened,
      h(
        "div",
        { class: "beside" },
        fileButton("Choose a file", take),
        h("p", { class: "muted" }, formats),
      ),
    ),
    how.element,
    problem.element,
    h("div", { class: "row centred" }, keep),
    shown,
  );
  return takesDrops(screen, take);
}

/** The text of these bytes, if they are plain UTF-8. @param {Uint8Array} bytes */
function decoded(bytes) {
  const text = new TextDecoder().decode(bytes);
  return text.includes("\0") || text.includes("\ufffd") ? undefined : text;
}
