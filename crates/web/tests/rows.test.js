// Documents in the page, and the preview as the editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  accessible,
  keepList,
  open,
  press,
  ROOT,
  reload,
  SMALL_PHONE,
  says,
  settled,
  unguarded,
} from "./harness.js";

const fixture = (name) => join(ROOT, "tests/fixtures/documents", name);
const rows = (page) =>
  page
    .locator(".preview tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((cell) => cell.textContent).join("\t")),
    );

const choose = (page, file) => page.locator("[type=file]").setInputFiles(file);

async function fillIn(page, opener, fields, closer = "Save") {
  await press(page, opener);
  for (const [label, text] of Object.entries(fields))
    await page.locator("dialog").getByLabel(label, { exact: true }).fill(text);
  await unguarded(page);
  await press(page, closer);
}

test("each kind of document is read as in the terminal, and a broken one stops nothing", async (t) => {
  const page = await open(t, "#list");
  const cut = readFileSync(fixture("tables.pdf")).subarray(0, 300);
  await choose(page, { name: "cut.pdf", mimeType: "application/pdf", buffer: cut });
  await says(page, /damaged/);
  for (const name of [
    "tables.pdf",
    "slides.pptx",
    "tables.docx",
    "verbs.odt",
    "sheet.xls",
    "standard-fonts.pdf",
  ]) {
    const wanted = readFileSync(fixture(name.replace(/\w+$/, "tsv")), "utf8")
      .trim()
      .split("\n");
    await choose(page, fixture(name));
    await says(page, new RegExp(`^${wanted.length} entries`), ".preview [role=status]");
    const pairs = (all) => all.map((row) => row.split("\t").slice(0, 2));
    assert.deepEqual(pairs(await rows(page)), pairs(wanted));
  }
});

test("a kept table is rows, which are mended, added and removed on a phone", async (t) => {
  const page = await open(t, "", SMALL_PHONE);
  await keepList(
    page,
    "Home",
    "word\tclue\tunit\ndas Bet\tbed\tRooms\ndie Tür\tdoor\tRooms\nder Hund\tdog\tPets",
  );
  await press(page, "Edit Home");
  assert.equal(await page.locator("textarea").isVisible(), false);
  await fillIn(page, "das Bet", { Word: "das Bett" });
  await fillIn(page, "Add a word", { Word: "42" });
  await says(page, /no letter/, "dialog");
  await accessible(page);
  await press(page, "Close");
  await fillIn(page, "Add a word", { Word: "der Tisch", Clue: "table", Section: "Rooms" });
  await press(page, "die Tür");
  await unguarded(page);
  await page.getByRole("button", { name: "Remove" }).dblclick();
  await settled(page);
  await reload(page);
  await accessible(page);
  await press(page, "Keep this list");
  await press(page, "Edit Home");
  assert.deepEqual(await rows(page), [
    "das Bett\tbed\tRooms",
    "der Tisch\ttable\tRooms",
    "der Hund\tdog\tPets",
  ]);
});

test("a word far down a long list is found and mended", async (t) => {
  const page = await open(t);
  await keepList(
    page,
    "Long",
    Array.from({ length: 300 }, (_, at) => `word${at}x = clue ${at}`).join("\n"),
  );
  await press(page, "Edit Long");
  await page.getByLabel("Find a word").fill("word277");
  await fillIn(page, "word277x", { Clue: "mended" });
  assert.match(
    await page.locator("textarea").inputValue(),
    /clue 276\nword277x = mended\nword278x/,
  );
});

test("a table that is pasted from a document keeps its cells", async (t) => {
  const page = await open(t, "#list");
  await page.locator("textarea").evaluate((area) => {
    const clipboardData = new DataTransfer();
    const row = (word, clue) =>
      `<tr><td><p><span>${word}</span></p></td><td><p>${clue}</p></td></tr>`;
    clipboardData.setData(
      "text/html",
      `<meta charset="utf-8"><b style="font-weight:normal"><table>${row("el sol", "sun")}${row("la luna", "moon")}</table></b>`,
    );
    clipboardData.setData("text/plain", "el sol\nsun\nla luna\nmoon\n");
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await says(page, /2 entries/, ".preview");
  assert.deepEqual(await rows(page), ["el sol\tsun", "la luna\tmoon"]);
});
